| Shows a picture on the Mega Drive, and plays a script of palettes. For GNU as.
| It lies at $200, after the header, and has no absolute jumps.

        .equ SCRIPT, 0x400      | as fade_script() in write/rom.cpp gives it, in words
        .equ MEMORY, 0x10000    | 64 kB: all of video memory

        .equ VERSION, 0xa10001
        .equ SECURITY, 0xa14000
        .equ DATA, 0xc00000
        .equ CONTROL, 0xc00004
        .equ SOUND, 0xc00011

        move.w #0x2700, %sr
        | Later models lock the video chip until they are told this.
        move.b VERSION, %d0
        andi.b #15, %d0
        beq.s 1f
        move.l #0x53454741, SECURITY
1:      lea DATA, %a0
        lea CONTROL, %a1
        tst.w (%a1)

        lea setup(%pc), %a2
        moveq #(setup_end - setup) / 2 - 1, %d0
1:      move.w (%a2)+, (%a1)
        dbra %d0, 1b
        .irp channel, 0x9f, 0xbf, 0xdf, 0xff
        move.b #\channel, SOUND  | silence
        .endr

        move.l #0x40000010, (%a1)       | no vertical scroll
        move.l #0, (%a0)
        move.l #0x40000000, (%a1)
        lea MEMORY, %a2
        move.w #0x3fff, %d0
1:      move.l (%a2)+, (%a0)
        dbra %d0, 1b

again:  lea SCRIPT, %a2
stage:  move.w (%a2)+, %d1
        bne.s show
        tst.w (%a2)
        bne.s again
done:   bra.s done

show:   move.l #0xc0000000, (%a1)
        moveq #31, %d0
1:      move.l (%a2)+, (%a0)
        dbra %d0, 1b
        move.w #0x8144, (%a1)           | the screen is on

hold:   btst #3, 1(%a1)                 | until this gap between frames is over
        bne.s hold
1:      btst #3, 1(%a1)                 | and the next begins
        beq.s 1b
        subq.w #1, %d1
        bne.s hold
        bra.s stage

| 40 columns. Both planes show the map at $c000, which is 64 wide. Sprites and scroll lie above it.
setup:  .word 0x8004, 0x8104, 0x8230, 0x8334, 0x8406, 0x8578, 0x8700, 0x8aff
        .word 0x8b00, 0x8c81, 0x8d3f, 0x8f02, 0x9001, 0x9100, 0x9200
setup_end:
