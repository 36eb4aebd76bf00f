#include "palette/dither/gamut.hpp"

#include "palette/dither/mixer.hpp"
#include "palette/match/cells.hpp"

namespace afterglow {

Amounts amounts_of(Color color, Light light) {
    return Amounts{decode_channel(color.r, light), decode_channel(color.g, light),
                   decode_channel(color.b, light), 0};
}

Gamut::Gamut(std::span<const Color> palette, Light light) {
    constexpr int spacing = 255 / (side - 1);
    const auto value_at = [](int node) { return static_cast<uint8_t>(node * spacing); };
    for (int value = 0; value < 256; ++value) {
        const int node = std::min(value / spacing, side - 2);
        const float low = decode_channel(value_at(node), light);
        const float high = decode_channel(value_at(node + 1), light);
        places_[value] = {node, (decode_channel(value, light) - low) / (high - low)};
    }

    const Mixer mixer(palette, light);
    Mix mix;
    for_each_cell(side, [&](Cell node) {
        mix = mixer.mix({value_at(node.r), value_at(node.g), value_at(node.b)}, mix);
        Amounts mean{};
        for (int i = 0; i < mix.count; ++i) {
            mean += amounts_of(palette[mix.entries[i]], light) * static_cast<float>(mix.shares[i]);
        }
        nodes_.push_back(mean);
    });
}

}  // namespace afterglow
