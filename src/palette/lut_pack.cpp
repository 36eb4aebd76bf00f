#include "palette/lut_pack.hpp"

#include <algorithm>

namespace afterglow {
namespace {

constexpr int width = 512;
constexpr size_t side_texel = 768;
constexpr size_t first_node_texel = 1024;

constexpr uint8_t high(int word) { return word >> 8; }
constexpr uint8_t low(int word) { return word & 0xff; }

int to_word(double value) { return static_cast<int>(std::clamp(value, 0.0, 65535.0) + 0.5); }

}  // namespace

std::array<Triple, 256> Lut::straight_curves() {
    std::array<Triple, 256> curves{};
    for (int value = 0; value < 256; ++value) curves[value].fill(static_cast<float>(value) / 255);
    return curves;
}

Image pack_lut(const Lut& lut) {
    const size_t used = first_node_texel + 2 * lut.nodes.size();
    Image packed({width, static_cast<int>((used + width - 1) / width)}, Color{});
    auto texel = packed.pixels().begin();
    for (int channel = 0; channel < 3; ++channel) {
        for (const Triple& place : lut.curves) {
            const double along = std::clamp<double>(place[channel], 0, 1) * (lut.side - 1);
            const int node = std::min(static_cast<int>(along), lut.side - 2);
            const int fraction = to_word((along - node) * 65535);
            *texel++ = {static_cast<uint8_t>(node), high(fraction), low(fraction)};
        }
    }
    packed.pixels()[side_texel].r = lut.side;
    texel = packed.pixels().begin() + first_node_texel;
    for (const Triple& node : lut.nodes) {
        const auto word = [&node](int channel) { return to_word(8160 * (node[channel] + 4.0)); };
        *texel++ = {high(word(0)), high(word(1)), high(word(2))};
        *texel++ = {low(word(0)), low(word(1)), low(word(2))};
    }
    return packed;
}

}  // namespace afterglow
