; Scrolls a map on the Game Boy, by the README of its tiles. For RGBDS.

DEF FIRST_TILE EQU 16
DEF WIDTH EQU 28
DEF HEIGHT EQU 18

SECTION "Header", ROM0[$100]
        jp start
        ds $150 - @

SECTION "Map", ROM0
start:  call await_frame
        xor a
        ldh [$ff40], a
        ld de, picture_tiles
        ld hl, $8000 + 16 * FIRST_TILE
        ld bc, picture_tiles_end - picture_tiles
        call copy
        ld de, picture_map
FOR row, HEIGHT
        ld hl, $9800 + 32 * row
        ld bc, WIDTH
        call copy
ENDR
        ld a, [picture_palettes]
        ldh [$ff47], a
        call show_hero
        ld a, $97
        ldh [$ff40], a
.scroll call await_frame
        ld hl, $ff43
        ld a, [hl]
        cp 40
        jr z, .scroll
        inc [hl]
        jr .scroll

; bc bytes from de to hl.
copy::  ld a, [de]
        ld [hl+], a
        inc de
        dec bc
        ld a, b
        or c
        jr nz, copy
        ret

await_frame:
        ldh a, [$ff44]
        cp 144
        jr z, await_frame
.drawn  ldh a, [$ff44]
        cp 144
        jr nz, .drawn
        ret

INCLUDE "map/picture.inc"
