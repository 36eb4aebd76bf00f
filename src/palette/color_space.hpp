// Linear light and Oklab. Only the operations that IEEE 754 rounds exactly are used, never libm's
// powers, so that every build makes the same tables.
#pragma once

#include <cstdint>

#include "core/color.hpp"

namespace afterglow {

/// Where colours are mixed: as their stored values, or as amounts of light.
enum class Light { srgb, linear };

/// A stored value on the scale 0…1 of that space.
float decode_channel(uint8_t value, Light light);

/// The stored value nearest to an amount in that space, which is clamped to 0…1.
uint8_t encode_channel(float amount, Light light);

/// Rec. 601 luma, 0…255, which is what `grayscale` shows.
constexpr uint8_t luma(Color color) {
    return static_cast<uint8_t>((299 * color.r + 587 * color.g + 114 * color.b + 500) / 1000);
}

/// A colour as a lightness and two opposing axes of hue, in which distance means difference.
struct Opponent {
    float lightness = 0;
    float a = 0;
    float b = 0;
};

constexpr float distance_squared(Opponent p, Opponent q) {
    const Opponent d{p.lightness - q.lightness, p.a - q.a, p.b - q.b};
    return d.lightness * d.lightness + d.a * d.a + d.b * d.b;
}

/// Björn Ottosson's Oklab, where distance is the difference that people see.
Opponent to_oklab(Color color);

/// Y′CbCr, or its like in linear light. Unlike in Oklab, a mix of colours lies at their mean.
Opponent to_luma_chroma(Color color, Light light);
Opponent to_luma_chroma(float r, float g, float b, Light light);

}  // namespace afterglow
