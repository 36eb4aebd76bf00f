/* Scrolls a map on the Game Boy Color, by the README of its tiles. For SDCC. */
#include "gbc.h"
#include "map/picture.h"

void load_tiles(unsigned first, const unsigned char* tiles, unsigned bytes) {
    for (unsigned at = 16 * first; bytes--; ++at) {
        PORT(0xff4f) = at >> 12;
        PORT(0x8000 + (at & 0xfff)) = *tiles++;
    }
}

void load_palettes(unsigned port, unsigned char first, const void* colors, unsigned char bytes) {
    PORT(port) = 0x80 + 8 * first;
    for (const unsigned char* next = colors; bytes--;) PORT(port + 1) = *next++;
}

static void await_frame(void) {
    while (PORT(0xff44) == 144) {
    }
    while (PORT(0xff44) != 144) {
    }
}

void main(void) {
    await_frame();
    PORT(0xff40) = 0;
    load_tiles(PICTURE_FIRST_TILE, picture_tiles, sizeof picture_tiles);
    for (unsigned row = 0; row < PICTURE_HEIGHT; ++row) {
        for (unsigned column = 0; column < PICTURE_WIDTH; ++column) {
            PORT(0xff4f) = 0;
            PORT(0x9800 + 32 * row + column) = picture_map[PICTURE_WIDTH * row + column];
            PORT(0xff4f) = 1;
            PORT(0x9800 + 32 * row + column) = picture_attributes[PICTURE_WIDTH * row + column];
        }
    }
    load_palettes(0xff68, PICTURE_FIRST_PALETTE, picture_palettes, sizeof picture_palettes);
    show_hero();
    PORT(0xff40) = 0x97;
    for (;;) {
        await_frame();
        if (PORT(0xff43) < 40) ++PORT(0xff43);
    }
}
