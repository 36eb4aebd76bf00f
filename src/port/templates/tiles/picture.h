/* A picture for the {{machine}}. Written by Afterglow. Include it in one source file. */
#ifndef PICTURE_H
#define PICTURE_H

/* In tiles. */
#define PICTURE_WIDTH {{width}}
#define PICTURE_HEIGHT {{height}}
#define PICTURE_FRAMES {{frames}}
#define PICTURE_TILE_COUNT {{tiles}}

{{arrays}}

#endif
