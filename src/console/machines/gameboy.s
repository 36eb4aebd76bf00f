; Shows a picture on the Game Boy or the Color, and plays a script of palettes. For GNU as.
; It lies at $150, after the header, and has no absolute jumps.

        .equ COLOR_FLAG, 0x0143
        .equ SCRIPT, 0x1000     ; as fade_script() in write/rom.cpp gives it
        .equ BANKS, 0x4000      ; 8 kB for each bank of video memory

        .equ LCDC, 0x40
        .equ SCY, 0x42
        .equ SCX, 0x43
        .equ LY, 0x44
        .equ BGP, 0x47
        .equ VBK, 0x4f
        .equ BCPS, 0x68
        .equ BCPD, 0x69

        .macro await_line line
1:      ldh a, (LY)
        cp \line
        jr nz, 1b
        .endm

        di
        ; The screen may be switched off only between frames.
        await_line 144
        xor a
        ldh (LCDC), a
        ldh (SCY), a
        ldh (SCX), a

        ld hl, BANKS
bank:   ldh (VBK), a
        ld de, 0x8000
copy:   ld a, (hl+)
        ld (de), a
        inc de
        bit 5, d
        jr z, copy
        ld a, (COLOR_FLAG)
        and a
        jr z, again
        bit 7, h
        ld a, 1
        jr z, bank

        ; The Color's script has one stage.
        ld hl, SCRIPT + 1
        ld a, 0x80
        ldh (BCPS), a
        ld b, 64
color:  ld a, (hl+)
        ldh (BCPD), a
        dec b
        jr nz, color
        ld a, 0x91              ; the background, with tiles from $8000
        ldh (LCDC), a
done:   jr done

again:  ld hl, SCRIPT
stage:  ld a, (hl+)
        ld b, a
        and a
        ld a, (hl+)
        jr nz, show
        and a
        jr nz, again
        jr done

show:   ldh (BGP), a
        ld a, 0x91
        ldh (LCDC), a
hold:   await_line 143
        await_line 144
        dec b
        jr nz, hold
        jr stage
