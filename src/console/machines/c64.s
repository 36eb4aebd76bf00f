; Shows a bitmap on the Commodore 64. For ca65. The bitmap is loaded where it shows, at $2000.

SCREEN = $4000          ; 1 kB, which goes to $400
COLORS = $4400          ; 1 kB, for the colour memory
BACKDROP = $4800
MODE     = $4801        ; $10 for multicolour

VIC = $d000

        .org $0801
        ; 10 SYS 2061
        .word last, 10
        .byte $9e, "2061", 0
last:   .word 0

        .assert * = 2061, error
        sei
        ldx #0
        stx VIC + $20           ; a black border
copy:   .repeat 4, page
        lda SCREEN + 256 * page, x
        sta $0400 + 256 * page, x
        lda COLORS + 256 * page, x
        sta $d800 + 256 * page, x
        .endrepeat
        inx
        bne copy

        lda BACKDROP
        sta VIC + $21
        lda #$18                ; the screen at $400, and the bitmap at $2000
        sta VIC + $18
        lda MODE
        ora #$08                ; 40 columns
        sta VIC + $16
        lda #$3b                ; a bitmap of 25 rows
        sta VIC + $11
:       jmp :-
