#include "hero/picture.h"
#include "nes.h"

void show_hero(void) {
    unsigned char* sprites = (unsigned char*)0x200;
    unsigned char i;
    write_video(16 * PICTURE_FIRST_TILE, picture_tiles, sizeof picture_tiles);
    write_video(0x3f10 + 4 * PICTURE_FIRST_PALETTE, picture_palettes, sizeof picture_palettes);
    for (i = 0; i < 64; ++i) sprites[4 * i] = 0xff;
    for (i = 0; i < PICTURE_WIDTH; ++i) {
        *sprites++ = 48 - 1;
        *sprites++ = picture_map[i];
        *sprites++ = picture_attributes[i];
        *sprites++ = 64 + 8 * i;
    }
}
