#define PORT(address) (*(volatile unsigned char*)(address))

void write_video(unsigned address, const unsigned char* bytes, unsigned count);
void show_hero(void);
