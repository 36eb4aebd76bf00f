// An Aseprite file's structure, after its published description (docs/ase-file-specs.md in
// Aseprite). The reader is ours because no packaged library has groups, tilemaps and every blend
// mode.
#pragma once

#include <memory>
#include <vector>

#include "core/motion.hpp"
#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow::aseprite {

/// In the file's order.
enum class Blend {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide
};

/// Bytes that are decoded only when a frame needs them. They point into the file.
struct Packed {
    ByteView bytes;
    bool deflated = true;
};

struct Layer {
    /// How many groups it lies in.
    int depth = 0;
    bool is_group = false;
    /// By its own eye and those of its groups. A reference layer is never exported.
    bool visible = true;
    /// It has no clear colour.
    bool is_background = false;
    Blend blend = Blend::normal;
    int opacity = 255;
    uint32_t tileset = 0;
};

struct Tileset {
    uint32_t id = 0;
    int count = 0;
    Size tile;
    /// The tiles, one below the other. Empty if they are in another file.
    Packed pixels;
};

/// Which bits of a tilemap's entry hold what.
struct TileBits {
    int bytes = 4;
    uint32_t index = 0;
    uint32_t flip_x = 0;
    uint32_t flip_y = 0;
    uint32_t flip_diagonal = 0;
};

/// One layer's picture in one frame.
struct Cel {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int z_index = 0;
    /// In pixels, or for a tilemap in tiles.
    Size size;
    Packed data;
    std::optional<TileBits> tiles;
};

struct Frame {
    int duration_ms = 100;
    std::vector<Cel> cels;
    /// Never null.
    std::shared_ptr<const std::vector<Color>> palette;
};

struct Sprite {
    Size size;
    /// For a pixel: 4 is RGBA, 2 is grey with alpha, and 1 is an index.
    int bytes = 4;
    int clear_index = 0;
    /// Whether a group is drawn by itself first, and then blended as a layer is.
    bool composes_groups = false;
    std::vector<Layer> layers;
    std::vector<Tileset> tilesets;
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    ByteView profile;
};

/// Reads all but the pixels. The result points into the file.
Result<Sprite> read_sprite(ByteView file);

/// As Aseprite exports it.
Result<Image> draw_frame(const Sprite& sprite, int index);

/// `top` over `bottom`, in Aseprite's own arithmetic.
Color blend(Blend mode, Color bottom, Color top, int opacity);

/// a · b / 255, rounded.
constexpr int scaled(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

}  // namespace afterglow::aseprite
