#include "palette/lut.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "image/decode.hpp"
#include "image/format.hpp"
#include "palette/cells.hpp"
#include "palette/cube_file.hpp"
#include "palette/lut_pack.hpp"
#include "palette/text_file.hpp"

namespace afterglow {
namespace {

/// A Hald picture of level n is n³ pixels a side, and lists a cube of side n² in reading order.
/// Phone apps use the same size for the cube's slices laid out as n × n tiles.
enum class Layout { hald, tiles };

Lut lut_from(const Image& picture, int level, Layout layout) {
    Lut lut{.side = level * level};
    for_each_cell(lut.side, [&](Cell node) {
        const Color color = layout == Layout::hald ? picture.pixels()[lut.nodes.size()]
                                                   : picture.at(node.r + node.b % level * lut.side,
                                                                node.g + node.b / level * lut.side);
        const auto unit = [](uint8_t value) { return static_cast<float>(value) / 255; };
        lut.nodes.push_back({unit(color.r), unit(color.g), unit(color.b)});
    });
    return lut;
}

/// How far the result travels, on average, on a way through the cube along green and then blue.
/// It is 2 for a LUT that changes nothing, and far more for nodes that are out of order.
double roughness(const Lut& lut) {
    const int side = lut.side;
    double total = 0;
    for_each_cell(side, [&](Cell node) {
        const int at = node.r + side * (node.g + side * node.b);
        for (const int back : {node.g > 0 ? side : 0, node.b > 0 ? side * side : 0}) {
            for (int c = 0; c < 3; ++c)
                total += std::abs(lut.nodes[at][c] - lut.nodes[at - back][c]);
        }
    });
    return total / (side * side);
}

Result<Lut> read_hald(ByteView file) {
    TRY(const Decoded decoded, decode(file));
    const Image& picture = decoded.image;
    int level = 2;
    while (level * level * level < picture.width()) ++level;
    if (const int side = level * level * level; picture.size() != Size{side, side}) {
        return fail("a picture of ", format_size(picture.size()), " is not a Hald LUT; use one of ",
                    "64x64, 216x216 or 512x512, or a .cube file");
    }
    if (level * level > limits::lut_side) {
        return fail("a Hald LUT of level ", level, " has ", level * level,
                    " nodes a side, over the ", "limit of ", limits::lut_side,
                    "; use level 8 or less");
    }
    const Lut hald = lut_from(picture, level, Layout::hald);
    const Lut tiles = lut_from(picture, level, Layout::tiles);
    const Lut& lut = roughness(tiles) < roughness(hald) ? tiles : hald;
    constexpr double roughest_lut = 16;
    if (roughness(lut) < roughest_lut) return lut;
    return fail("this looks like an ordinary picture, not a Hald LUT; use one, or a .cube file");
}

}  // namespace

Result<Image> read_lut(ByteView file) {
    if (!looks_like_cube(file) && identify(file) != Format::unknown) {
        return read_hald(file).map(pack_lut);
    }
    const auto text = decode_text(file);
    if (!text || lowercase(*text).find("lut_") == text->npos)
        return fail("not a LUT that can be read; use a .cube file or a Hald picture");
    return read_cube(*text).map(pack_lut);
}

bool looks_like_cube(ByteView file) {
    constexpr size_t room_for_comments = 65'536;
    const auto head = decode_text(file.first(std::min(file.size(), room_for_comments)));
    return head && opens_as_cube(*head);
}

}  // namespace afterglow
