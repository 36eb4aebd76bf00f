#include "palette/gradient.hpp"

#include <algorithm>
#include <array>

namespace afterglow {
namespace {

struct Gradient {
    std::string_view name;
    std::string_view stops;
};

constexpr std::array<Gradient, 7> gradients = {{
    {"thermal", "00000a-1a0578-7a049b-bf1a8c-e64a22-f78a00-fdc80a-fff078-ffffff"},
    {"sepia", "140b05-52361f-946e48-d0b085-fff6e0"},
    {"cyanotype", "04122e-0d3a73-3573a8-92bcd6-f4f7f0"},
    {"amber", "080300-5c2600-b86200-ffa412-ffe9a8"},
    {"phosphor", "000602-04400f-109128-45e655-d6ffd0"},
    {"sunset", "120a2e-46186e-a02a80-ee5464-ffa45c-fff3c0"},
    {"rainbow", "000028-1428c8-00b4dc-28c83c-f0e614-fa7800-e61414-ffffff"},
}};

}  // namespace

Image gradient_strip(std::string_view name, const Palette& custom) {
    const auto named = std::ranges::find(gradients, name, &Gradient::name);
    const Palette stops = named == gradients.end() ? custom : parse_palette(named->stops).value();
    const int last = static_cast<int>(stops.size()) - 1;
    Image strip({256, 1});
    for (int x = 0; x < 256; ++x) {
        const Color from = stops[x * last / 255];
        const Color to = stops[std::min(x * last / 255 + 1, last)];
        const auto between = [way = x * last % 255](int a, int b) {
            return static_cast<uint8_t>((a * (255 - way) + b * way + 127) / 255);
        };
        strip.at(x, 0) = {between(from.r, to.r), between(from.g, to.g), between(from.b, to.b)};
    }
    return strip;
}

}  // namespace afterglow
