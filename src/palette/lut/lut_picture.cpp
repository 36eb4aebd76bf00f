#include "palette/lut/lut_picture.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "image/decode.hpp"
#include "palette/match/cells.hpp"

namespace afterglow {
namespace {

constexpr int highest_hald_level = 16;

/// Where a picture keeps a cube's nodes. Each value of blue has a slice, in which red runs to the
/// right and green runs down.
struct LutLayout {
    int side = 0;
    /// How many slices lie beside each other; 0 for a Hald, which lists nodes in reading order.
    int across = 0;
    bool upside_down = false;

    [[nodiscard]] Color at(const Image& picture, Cell node) const {
        if (across == 0) return picture.pixels()[node.r + side * (node.g + side * node.b)];
        const int y = node.g + node.b / across * side;
        return picture.at(node.r + node.b % across * side,
                          upside_down ? picture.height() - 1 - y : y);
    }
};

/// The layouts that a picture of this size may have.
std::vector<LutLayout> layouts_for(Size size) {
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    for (int level = 2; level <= highest_hald_level && shorter == longer; ++level) {
        if (level * level * level == longer) return {{level * level}, {level * level, level}};
    }
    if (shorter >= 4 && shorter * shorter == longer) return {{shorter, size.width / shorter}};
    return {};
}

/// The file's own nodes, or where they are too many, a trilinear blend of them.
Lut lut_from(const Image& picture, const LutLayout& layout) {
    Lut lut{.side = std::min(layout.side, limits::lut_side)};
    const int steps = lut.side - 1;
    for_each_cell(lut.side, [&](Cell node) {
        std::array<int, 3> sum{};
        for_each_cell(2, [&](Cell corner) {
            int weight = 1;
            const auto neighbour = [&](int along, int above) {
                const int place = along * (layout.side - 1);
                weight *= above == 1 ? place % steps : steps - place % steps;
                return place / steps + above;
            };
            const Cell from{neighbour(node.r, corner.r), neighbour(node.g, corner.g),
                            neighbour(node.b, corner.b)};
            if (weight == 0) return;
            const Color color = layout.at(picture, from);
            sum = {sum[0] + weight * color.r, sum[1] + weight * color.g, sum[2] + weight * color.b};
        });
        const auto unit = [steps](int total) {
            return static_cast<float>(static_cast<double>(total) / (steps * steps * steps)) / 255;
        };
        lut.nodes.push_back({unit(sum[0]), unit(sum[1]), unit(sum[2])});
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

/// Unreal's strips have green running down, and Unity's up. The right way up, more green moves
/// brightness the way that more red does: up, or in a negative down.
bool is_upside_down(const Image& strip, const LutLayout& layout) {
    const auto luma = [&](Cell node) {
        const Color color = layout.at(strip, node);
        return 3 * color.r + 6 * color.g + color.b;
    };
    const int last = layout.side - 1;
    int64_t by_red = 0;
    int64_t by_green = 0;
    for (int i = 0; i <= last; ++i) {
        for (int b = 0; b <= last; ++b) {
            by_red += luma({last, i, b}) - luma({0, i, b});
            by_green += luma({i, last, b}) - luma({i, 0, b});
        }
    }
    return (by_red < 0) != (by_green < 0);
}

}  // namespace

Result<Lut> read_lut_picture(ByteView file) {
    TRY(const Size size, measure(file));
    std::vector<LutLayout> layouts = layouts_for(size);
    if (layouts.empty()) {
        return fail("a picture of ", format_size(size),
                    " is not a Hald LUT or a strip; use a Hald ", "of level 2 to ",
                    highest_hald_level,
                    " such as 512x512, a strip such as 1024x32, or a .cube file");
    }
    TRY(const Decoded decoded, decode(file));
    if (size.width != size.height)
        layouts[0].upside_down = is_upside_down(decoded.image, layouts[0]);

    Lut smoothest;
    double least = 16;  // no LUT is rougher
    for (const LutLayout& layout : layouts) {
        Lut lut = lut_from(decoded.image, layout);
        if (const double found = roughness(lut); found < least) {
            least = found;
            smoothest = std::move(lut);
        }
    }
    if (smoothest.side > 0) return smoothest;
    return fail("this looks like an ordinary picture, not a LUT; use a Hald picture, a strip or a ",
                ".cube file");
}

}  // namespace afterglow
