#include "palette/lut/lut_pack.hpp"

#include <algorithm>

namespace afterglow {
namespace {

constexpr int texels_in_row = 512;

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
    const int texels = 3 * 256 + 2 * static_cast<int>(lut.nodes.size());
    const int spare = 2 * lut.side + (lut.curves == Lut::straight_curves() ? 0 : 1);
    Image packed({texels_in_row + spare, (texels + texels_in_row - 1) / texels_in_row}, Color{});
    auto add = [&packed, next = 0](Color texel) mutable {
        packed.at(next % texels_in_row, next / texels_in_row) = texel;
        ++next;
    };
    for (int channel = 0; channel < 3; ++channel) {
        for (const Triple& place : lut.curves) {
            const double along = std::clamp<double>(place[channel], 0, 1) * (lut.side - 1);
            const int node = std::min(static_cast<int>(along), lut.side - 2);
            const int fraction = to_word((along - node) * 65535);
            add({static_cast<uint8_t>(node), high(fraction), low(fraction)});
        }
    }
    for (const Triple& node : lut.nodes) {
        const auto word = [&node](int channel) { return to_word(8160 * (node[channel] + 4.0)); };
        add({high(word(0)), high(word(1)), high(word(2))});
        add({low(word(0)), low(word(1)), low(word(2))});
    }
    return packed;
}

}  // namespace afterglow
