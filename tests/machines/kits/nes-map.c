/* Scrolls a map on the NES, by the README of its tiles. For cc65. */
#include "map/picture.h"
#include "nes.h"

void write_video(unsigned address, const unsigned char* bytes, unsigned count) {
    PORT(0x2006) = address >> 8;
    PORT(0x2006) = address;
    while (count--) PORT(0x2007) = *bytes++;
}

static void await_frame(void) {
    while (PORT(0x2002) < 0x80) {
    }
}

void main(void) {
    unsigned char table, row, scroll = 0;
    await_frame();
    await_frame();
    await_frame();
    write_video(16 * PICTURE_FIRST_TILE, picture_tiles, sizeof picture_tiles);
    for (table = 0; table < 2; ++table) {
        for (row = 0; row < 30; ++row)
            write_video(0x2000 + 0x400 * table + 32 * row, picture_map + PICTURE_WIDTH * row + 32 * table, 32);
        for (row = 0; row < 8; ++row)
            write_video(0x23c0 + 0x400 * table + 8 * row, picture_attributes + PICTURE_WIDTH / 4 * row + 8 * table, 8);
    }
    write_video(0x3f00, picture_palettes, 1);
    write_video(0x3f00 + 4 * PICTURE_FIRST_PALETTE, picture_palettes, sizeof picture_palettes);
    show_hero();
    for (;;) {
        await_frame();
        PORT(0x4014) = 2;
        PORT(0x2000) = 0x20;
        PORT(0x2005) = scroll;
        PORT(0x2005) = 0;
        PORT(0x2001) = 0x1e;
        if (scroll < 40) ++scroll;
    }
}
