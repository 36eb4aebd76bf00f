DEF FIRST_TILE EQU 2

SECTION "Hero", ROM0
show_hero::
        ld de, picture_tiles
        ld hl, $8000 + 16 * FIRST_TILE
        ld bc, picture_tiles_end - picture_tiles
        call copy
        ; OBP0 is reserved.
        ld a, [picture_palettes]
        ldh [$ff49], a
        ld hl, $fe00
FOR i, 2
        ld a, 48 + 16
        ld [hl+], a
        ld a, 64 + 8 + 8 * i
        ld [hl+], a
        ld a, [picture_map + i]
        ld [hl+], a
        ld a, [picture_attributes + i]
        ld [hl+], a
ENDR
        xor a
REPT 4 * 38
        ld [hl+], a
ENDR
        ret

INCLUDE "hero/picture.inc"
