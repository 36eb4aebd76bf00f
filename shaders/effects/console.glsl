// @title    Console
// @summary  A picture that a real machine can show. Export makes a ROM of it.
// @also     NES, Game Boy, SNES, Mega Drive, Genesis, Master System, C64, ZX Spectrum, tiles, ROM, title screen, legal
// @category color
// @about    These machines have no memory for a picture. They have a few hundred tiles of 8x8 pixels, a map
//           that places them, and a few short sub-palettes, of which each place uses one.
//
//           The shader only brings the picture to the screen's size. A search on the CPU then moves cells
//           to their best sub-palette and colours to the middle of their pixels, in turn. If there are too
//           many tiles, those that another serves nearly as well are merged. Art that is legal, or nearly,
//           comes through as it is.
//
//           A moving picture has one set of sub-palettes, and what stands still in it keeps its tiles.
//
// @param machine choice nes {consoles}
//        Whose screen, colours and rules.
// @param check flag 0
//        Leaves your picture as it is, and marks what the machine cannot show.
// @param tiles int 2048 1..2048 log
//        The most tiles to use, if that is fewer than the machine holds.
// @param dither choice bayer4 none|gradients|bayer2|bayer4|bayer8|floyd-steinberg when=check:0
//        How a cell's colours are mixed. A pattern hides the seams between sub-palettes, and merges well.
// @param strength number 0.7 0..1 when=check:0 unless=dither:none
//        Less leaves flat areas of one colour, with dither only where they meet.
// @param seams number 0 0..1 when=check:0 unless=machine:{one-palette}
//        How much the search cares that two cells meet without a step, beside their own colours.
// @param colors palette none optional when=machine:{listed-colors}
//        Your own colours for the machine's, in its order: an emulator's .pal file, say.
// @param lock palette none optional when=check:0 unless=machine:{no-shared-colors}
//        Colours that the sub-palettes must have, as many as fit. The first is the backdrop, if there is one.
// @param given palette none optional when=check:0 unless=machine:{one-palette}
//        Your game's own sub-palettes, one after the other and each in full, in place of a search.
// @param reserved int 0 0..7 unless=machine:{one-palette}
//        How many sub-palettes, from the first, your game keeps for itself.
// @param first-tile int 0 0..1534 log unless=machine:{no-sprites}
//        The number of the first tile. Your game keeps those before it.
// @param layer choice screen screen|sprites|map
//        A map and sprites keep their size, and sprites their clear pixels. A sheet is sprites, unless it is a map.
// @param tall flag 0 unless=layer:map when=machine:{tall-sprites}
//        The picture is sprites of 8×16: two tiles with one sub-palette.
// @param fit choice cover cover|contain|stretch|center when=check:0 when=layer:screen
//        Trim the picture, leave black bars beside it, distort it, or leave its pixels as they are.
//        Pixel art that is smaller than the screen is not trimmed, but keeps its pixels.
// @param aim choice center center|subject when=check:0 when=layer:screen
//        What a trimmed picture keeps: its middle, or the faces and the detail in it.
// @param zoom number 1 1..8 log when=check:0 when=layer:screen
//        Takes a smaller part of the picture.
// @param x number 0.5 0..1 when=check:0 when=layer:screen
//        Where that part lies, from the left to the right. Drag the picture to set it.
// @param y number 0.5 0..1 when=check:0 when=layer:screen
//        And from the top to the bottom.
// @param sample choice average average|edges|nearest when=check:0 when=layer:screen
//        Average is faithful, edges is crisp, and nearest suits pixel art.
// @param pixels choice square square|tv when=check:0 when=layer:screen unless=machine:{square-pixels}
//        On a television they are not square. The picture allows for that, and a scale shows it.
// @param effort choice best best|quick when=check:0
//        Quick is a few percent worse, and suits video.
//
// @role  console machine layer check lock
// @role  dither dither
// @grid  console
// @keeping fit:center,sample:nearest,pixels:square
// @draft effort:quick
// @handle x y slides
// @stage buffer interest size=32x32 when=aim:subject
// @stage buffer subject size=1x1 when=aim:subject
// @stage sample resample_subject when=aim:subject
// @stage sample resample when=aim:center
// @stage cpu console machine layer check tiles dither strength seams lock colors given reserved first-tile tall effort

const int PARTS = 32;

// How much there is to see in a part of the picture. Detail counts: far more amid skin, as eyes
// and a mouth do, and less at the sides. A clip goes by its first frame, so that the crop holds still.
vec4 interest(ivec2 cell) {
    float skin = 0.0;
    vec2 moments = vec2(0.0, 0.0);
    for (int y = 0; y < 6; y++) {
        for (int x = 0; x < 6; x++) {
            vec2 place = (vec2(cell) + (vec2(ivec2(x, y)) - 1.0) / 3.0) / float(PARTS);
            vec3 yuv = to_yuv(fetch_first(ivec2(place * vec2(input_size))).rgb);
            vec2 tint = yuv.yz / (yuv.x + 0.15);
            skin += max(1.0 - length((tint - vec2(-0.13, 0.2)) / vec2(0.13, 0.17)), 0.0) * smoothstep(0.1, 0.4, yuv.x) / 36.0;
            moments += vec2(yuv.x, yuv.x * yuv.x) / 36.0;
        }
    }
    float detail = min(144.0 * (moments.y - moments.x * moments.x), 1.0);
    float inward = 1.0 - abs(2.0 * (float(cell.x) + 0.5) / float(PARTS) - 1.0);
    return vec4(detail * (0.15 + 2.0 * skin * skin) * inward, 0.0, 0.0, 1.0);
}

float interest_along(int line, bool down) {
    float sum = 0.001;
    for (int i = 0; i < PARTS; i++) sum += interest_at(down ? ivec2(i, line) : ivec2(line, i)).r;
    return sum;
}

// The place, across or down, before which this share of the interest lies.
float reaches(float share, bool down) {
    float left = 0.0;
    for (int line = 0; line < PARTS; line++) left += share * interest_along(line, down);
    float lines = 0.0;
    for (int line = 0; line < PARTS; line++) {
        float here = interest_along(line, down);
        lines += clamp(left / here, 0.0, 1.0);
        left -= here;
    }
    return lines / float(PARTS);
}

// Hands, a neck and clothes lie below a face, so the height goes by where the interest begins. These
// numbers were fitted to 65 portraits, to cut little hair and less chin.
vec4 subject(ivec2 cell) {
    return vec4(reaches(0.5, false), 0.21 + 0.75 * reaches(0.25, true), 0.0, 1.0);
}

vec4 resample(ivec2 cell) {
    ivec2 old = cell_center(cell);
    if (old.x < 0 || old.y < 0 || old.x >= input_size.x || old.y >= input_size.y) return vec4(0.0, 0.0, 0.0, 0.0);
    if (sample == SAMPLE_NEAREST) return fetch(old);
    return sample == SAMPLE_EDGES ? cell_by_edges(cell) : cell_average(cell);
}

// The crop moves by whole cells, to have the subject in its middle. Towards either end of x or y, those win.
vec4 resample_subject(ivec2 cell) {
    vec2 whole = vec2(input_size) * vec2(cell_parts) / vec2(cell_span);
    vec2 spare = max(0.5 * (whole - vec2(grid)), 0.0);
    vec2 shift = clamp((subject_at(ivec2(0, 0)).xy - 0.5) * whole, -spare, spare) * (1.0 - abs(2.0 * vec2(x, y) - 1.0));
    // What lies to one side is seldom all that matters.
    shift.x *= 0.6;
    return resample(fit == FIT_CENTER ? cell : cell + ivec2(shift));
}
