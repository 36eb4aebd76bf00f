/* A fade from Afterglow ({{title}}): each colour at each step. Step 0 is full brightness. */
#ifndef FADE_H
#define FADE_H

#define FADE_STEPS {{steps}}
#define FADE_COLORS {{count}}

/* Colour numbers. */
static const {{type}} fade_entries[FADE_STEPS][FADE_COLORS] = {
    // {{entries}}
};

/* What they look like, as 0xRRGGBB. */
static const unsigned long fade_colors[FADE_STEPS][FADE_COLORS] = {
    // {{colors}}
};

#endif
