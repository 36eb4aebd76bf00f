; A cartridge with RAM for its tiles, and two name tables side by side.
        .importzp sp
        .import _main
        .export __STARTUP__ : absolute = 1

        .segment "HEADER"
        .byte "NES", $1a, 2, 0, 1

        .code
reset:  sei
        ldx #$ff
        txs
        stx sp
        lda #7
        sta sp + 1
        jmp _main

        .segment "VECTORS"
        .word reset, reset, reset
