/* A fade from Afterglow ({{title}}): each colour at each step. Step 0 is full brightness. */
#ifndef FADE_H
#define FADE_H

#include <stdint.h>

#define FADE_STEPS {{steps}}
#define FADE_COLORS {{count}}

/* Colour numbers. */
static const {{type}} fade_entries[FADE_STEPS][FADE_COLORS] = {
    // {{entries}}
};

/* What they look like, as 0xRRGGBB. */
static const uint32_t fade_colors[FADE_STEPS][FADE_COLORS] = {
    // {{colors}}
};

#endif
