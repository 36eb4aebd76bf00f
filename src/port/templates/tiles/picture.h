/* A picture for the {{machine}}. Written by Afterglow. Include it in one source file. */
#ifndef PICTURE_H
#define PICTURE_H

/* In entries of the map. */
#define PICTURE_WIDTH {{width}}
#define PICTURE_HEIGHT {{height}}
#define PICTURE_FRAMES {{frames}}

/* Where the tiles and the sub-palettes are to be loaded. The map has these numbers in it already. */
#define PICTURE_FIRST_TILE {{first tile}}
#define PICTURE_TILE_COUNT {{tiles}}
#define PICTURE_FIRST_PALETTE {{first palette}}

{{arrays}}

#endif
