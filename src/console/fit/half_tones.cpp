#include "console/fit/half_tones.hpp"

#include <map>

namespace afterglow {
namespace {

/// The two inks that a colour lies half way between, unless it is one itself.
std::optional<std::array<Color, 2>> halves_of(Color color, std::span<const Ink> inks) {
    if (std::ranges::count(inks, color, &Ink::color) > 0) return {};
    for (size_t i = 0; i < inks.size(); ++i) {
        for (const auto& [number, other] : inks.first(i)) {
            const Color one = inks[i].color;
            if (color == Color{uint8_t((one.r + other.r) / 2), uint8_t((one.g + other.g) / 2),
                               uint8_t((one.b + other.b) / 2)})
                return {{one, other}};
        }
    }
    return {};
}

}  // namespace

Image with_half_tones(Image image, const ConsoleRequest& request) {
    if (request.machine->bits > 0 || request.machine->has_shades) return image;
    constexpr size_t stride = 13;
    std::map<std::array<uint8_t, 3>, size_t> counts;
    const auto pixels = image.pixels();
    for (size_t i = 0; i < pixels.size(); i += stride)
        ++counts[{pixels[i].r, pixels[i].g, pixels[i].b}];

    const std::vector<Ink> inks = master_inks(*request.machine, request.custom);
    for (const auto& [levels, count] : counts) {
        const Color color{levels[0], levels[1], levels[2]};
        const auto halves =
            1000 * stride * count > pixels.size() ? halves_of(color, inks) : std::nullopt;
        for (int y = 0; halves && y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                if (image.at(x, y) == color)
                    image.at(x, y) = halves->at((x / request.machine->pixel_width + y) % 2);
            }
        }
    }
    return image;
}

}  // namespace afterglow
