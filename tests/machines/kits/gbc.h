#define PORT(address) (*(volatile unsigned char*)(address))

void load_tiles(unsigned first, const unsigned char* tiles, unsigned bytes);
void load_palettes(unsigned port, unsigned char first, const void* colors, unsigned char bytes);
void show_hero(void);
