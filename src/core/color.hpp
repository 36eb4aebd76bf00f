// The one pixel format: 8-bit sRGB with straight alpha.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace afterglow {

struct Color {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;
    uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(uint32_t hex) {
    return {static_cast<uint8_t>(hex >> 16), static_cast<uint8_t>(hex >> 8),
            static_cast<uint8_t>(hex)};
}

/// In levels. Alpha is left out.
constexpr int squared_distance(Color a, Color b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

/// Reads six hex digits in either case, with or without a leading '#'.
std::optional<Color> parse_color(std::string_view text);

/// Six lower-case hex digits; alpha is left out.
std::string format_color(Color color);

/// Clamps 0…1 and rounds to a byte, halves up.
constexpr uint8_t to_byte(double unit) {
    return static_cast<uint8_t>((unit > 0 ? (unit < 1 ? unit : 1) : 0) * 255 + 0.5);
}

}  // namespace afterglow
