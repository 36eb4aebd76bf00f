#include "gbc.h"
#include "hero/picture.h"

void show_hero(void) {
    load_tiles(PICTURE_FIRST_TILE, picture_tiles, sizeof picture_tiles);
    load_palettes(0xff6a, PICTURE_FIRST_PALETTE, picture_palettes, sizeof picture_palettes);
    for (unsigned i = 0; i < 160; ++i) PORT(0xfe00 + i) = 0;
    for (unsigned i = 0; i < PICTURE_WIDTH; ++i) {
        PORT(0xfe00 + 4 * i) = 48 + 16;
        PORT(0xfe01 + 4 * i) = 64 + 8 + 8 * i;
        PORT(0xfe02 + 4 * i) = picture_map[i];
        PORT(0xfe03 + 4 * i) = picture_attributes[i];
    }
}
