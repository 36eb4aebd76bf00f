; Shows a picture on the SNES, as BG1 of mode 1. For ca65.

PALETTES = $008400      ; 256 bytes
MAP      = $008800      ; 2 kB, which go to word $4000 of video memory
TILES    = $018000      ; 32 kB, which go to its start

INIDISP = $2100
BGMODE  = $2105
BG1SC   = $2107
BG1VOFS = $210e
VMAIN   = $2115
VMADD   = $2116
CGADD   = $2121
TM      = $212c
CGWSEL  = $2130
MDMAEN  = $420b
HDMAEN  = $420c
DMA0    = $4300

        .p816
        .org $8000
        jmp reset
        rti

; `how` is DMA's mode, with the low byte of the PPU's port above it.
.macro  copy how, from, bytes
        ldx #how
        stx DMA0
        ldx #.loword(from)
        stx DMA0 + 2
        lda #^from
        sta DMA0 + 4
        ldx #bytes
        stx DMA0 + 5
        lda #1
        sta MDMAEN
.endmacro

reset:  sei
        clc
        xce
        rep #$10
        .i16
        lda #$80
        sta INIDISP
        stz HDMAEN

        ; The PPU starts with anything in its registers. Some take two writes.
        ldx #$32
:       stz INIDISP + 1, x
        stz INIDISP + 1, x
        dex
        bpl :-
        lda #$30                ; no colour arithmetic
        sta CGWSEL

        lda #$80
        sta VMAIN
        ldx #0
        stx VMADD
        copy $1801, TILES, $8000
        copy $1801, MAP, $800
        stz CGADD
        copy $2200, PALETTES, $100

        lda #1
        sta BGMODE
        sta TM
        lda #$40
        sta BG1SC
        ; The first line that shows is line 1.
        lda #$ff
        sta BG1VOFS
        sta BG1VOFS
        lda #15
        sta INIDISP
:       bra :-
