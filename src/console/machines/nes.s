; Shows a picture on the NES, and plays a script of palettes. For ca65.

SCREEN = $c100          ; the name table, with its attributes
SCRIPT = $c500          ; as fade_script() in write/rom.cpp gives it

PPUCTRL   = $2000
PPUMASK   = $2001
PPUSTATUS = $2002
PPUSCROLL = $2005
PPUADDR   = $2006
PPUDATA   = $2007

from = $00              ; where the copy, and then the script, has come to
hold = $02              ; frames until the next stage

        .org $c000
        jmp reset
        jmp frame

reset:  sei
        cld
        ldx #$ff
        txs
        inx
        stx PPUCTRL
        stx PPUMASK
        ; The PPU ignores writes until its second frame.
        bit PPUSTATUS
:       bit PPUSTATUS
        bpl :-
:       bit PPUSTATUS
        bpl :-

        lda #$20
        sta PPUADDR
        stx PPUADDR
        stx from
        lda #>SCREEN
        sta from + 1
        ldx #4
        ldy #0
:       lda (from), y
        sta PPUDATA
        iny
        bne :-
        inc from + 1
        dex
        bne :-

        ; The script follows the screen, so `from` is at its start.
        .assert SCRIPT = SCREEN + $400, error
        lda #1
        sta hold
        bit PPUSTATUS
        lda #$80
        sta PPUCTRL
:       jmp :-

frame:  dec hold
        bne done
stage:  ldy #0
        lda (from), y
        bne show
        iny
        lda (from), y
        beq done
        lda #<SCRIPT
        sta from
        lda #>SCRIPT
        sta from + 1
        bne stage

show:   sta hold
        lda #$3f
        sta PPUADDR
        sty PPUADDR
:       iny
        lda (from), y
        sta PPUDATA
        cpy #16
        bne :-
        tya                     ; the carry is set, which counts the stage's first byte
        adc from
        sta from
        bcc :+
        inc from + 1

        ; Writing an address has moved the scroll.
:       lda #$80
        sta PPUCTRL
        asl
        sta PPUSCROLL
        sta PPUSCROLL
        lda #%00001010          ; the background, with its left column
        sta PPUMASK
done:   rti
