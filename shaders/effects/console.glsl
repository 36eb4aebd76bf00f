// @title    Console
// @summary  A picture that a real machine can show. Export makes a ROM of it.
// @also     NES, Game Boy, SNES, Mega Drive, Genesis, Master System, C64, ZX Spectrum, tiles, ROM, title screen, legal
// @category color
// @about    These machines have no memory for a picture. They have a few hundred tiles of 8x8 pixels, a map
//           that places them, and a few short sub-palettes, of which each place uses one.
//
//           The shader only brings the picture to the screen's size. A search on the CPU then moves cells
//           to their best sub-palette and colours to the middle of their pixels, in turn. If there are too
//           many tiles, those that another serves nearly as well are merged. A picture that is legal
//           already comes through as it is.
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
// @param colors palette none optional when=machine:{listed-colors}
//        Your own colours for the machine's, in its order: an emulator's .pal file, say.
// @param lock palette none optional when=check:0 unless=machine:{no-shared-colors}
//        Colours that the sub-palettes must have, as many as fit. The first is the backdrop, if there is one.
// @param layer choice screen screen|sprites unless=machine:{no-sprites}
//        Sprites keep their size and their clear pixels. A sheet is always sprites.
// @param fit choice cover cover|contain|stretch|center when=check:0 when=layer:screen
//        Trim the picture, leave black bars beside it, distort it, or leave its pixels as they are.
// @param zoom number 1 1..8 log when=check:0 when=layer:screen
//        Takes a smaller part of the picture.
// @param x number 0.5 0..1 when=check:0 when=layer:screen
//        Where that part lies, from the left to the right.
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
// @stage sample resample
// @stage cpu console machine layer check tiles dither strength lock colors effort

vec4 resample(ivec2 cell) {
    ivec2 old = cell_center(cell);
    if (old.x < 0 || old.y < 0 || old.x >= input_size.x || old.y >= input_size.y) return vec4(0.0, 0.0, 0.0, 0.0);
    if (sample == SAMPLE_NEAREST) return fetch(old);
    return sample == SAMPLE_EDGES ? cell_by_edges(cell) : cell_average(cell);
}
