// @title    Resize
// @summary  Fits the picture to a real machine's screen, or to any size.
// @also     scale, resolution, downsample
// @category frame
// @about    Unlike Pixelate, this makes a new picture: a portrait photo becomes exactly the Game
//           Boy's 160x144 pixels, and stays that small unless a scale enlarges it.
//
//           Averaging gives each new cell the mean of the old cells in it. Nearest takes the one at
//           its centre, which adds no colours to pixel art.
//
//           The presets are Nokia 84x48, PICO-8 128x128, Game Boy 160x144, GBA 240x160, ZX 256x192,
//           SNES 256x224, NES 256x240, C64 and DOS 320x200, Mega Drive 320x224, PlayStation
//           320x240, Amiga 320x256, Playdate 400x240, PSP 480x272, Mac 512x342 and VGA 640x480.
//
// @param preset choice playstation nokia|pico8|gameboy|gba|zx|snes|nes|c64|dos|megadrive|playstation|amiga|playdate|psp|mac|vga
//        The machine whose screen gives the size.
// @param width int 0 0..8192 log
//        A width of your own, in place of the preset. Alone, it keeps the picture's proportions.
// @param height int 0 0..8192 log
//        A height of your own, likewise.
// @param fit choice cover cover|contain|stretch
//        Where the shapes differ: trim the picture, leave clear bars beside it, or distort it.
// @param align number 0.5 0..1 unless=fit:stretch
//        Where the picture sits, from the left or top to the right or bottom.
// @param sample choice average average|nearest
//        Average suits photos, and nearest suits pixel art.
//
// @example preset:gameboy
// @grid  resize
// @keeping enlarges
// @stage sample resample

vec4 resample(ivec2 cell) {
    ivec2 old = cell_center(cell);
    bool in_bars = old.x < 0 || old.y < 0 || old.x >= input_size.x || old.y >= input_size.y;
    if (in_bars) return vec4(0.0, 0.0, 0.0, 0.0);
    return sample == SAMPLE_AVERAGE ? cell_average(cell) : fetch(old);
}
