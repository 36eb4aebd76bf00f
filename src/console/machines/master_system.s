; Shows a picture on the Master System. For GNU as.

        .equ PALETTES, 0x0400   ; 32 bytes
        .equ MEMORY, 0x1000     ; 16 kB: all of video memory

        .equ DATA, 0xbe
        .equ CONTROL, 0xbf

        di
        im 1
        ld sp, 0xdff0
        in a, (CONTROL)         ; which makes the next write the first of a pair

        ld hl, setup
        ld bc, (setup_end - setup) * 256 + CONTROL
        otir
        ld hl, MEMORY
        ld c, DATA
        ld d, 64
page:   otir
        dec d
        jr nz, page

        xor a
        out (CONTROL), a
        ld a, 0xc0              ; to the start of colour memory
        out (CONTROL), a
        ld hl, PALETTES
        ld b, 32
        otir

        ld a, 0xc0              ; register 1: the screen is on
        out (CONTROL), a
        ld a, 0x81
        out (CONTROL), a
done:   jr done

; Each is a value and its register. The map is at $3800, and the sprites' table at $3f00.
setup:  .byte 0x06, 0x80,  0x80, 0x81,  0xff, 0x82,  0xff, 0x83,  0xff, 0x84,  0xff, 0x85
        .byte 0xfb, 0x86,  0x00, 0x87,  0x00, 0x88,  0x00, 0x89,  0xff, 0x8a
        .byte 0x00, 0x40        ; to the start of video memory
setup_end:

        .org 0x66               ; the Pause button
        retn
