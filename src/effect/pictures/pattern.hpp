// Vectors, colours, waves and noise for art that is made in code. Only the four operations and
// square roots are used, so that every build paints the same pixels.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "core/hash.hpp"

namespace afterglow {

using glm::ivec2;
using glm::vec2;
using glm::vec3;
using glm::vec4;

/// A colour from 0xRRGGBB, with channels from 0 to 1.
inline vec3 hue(uint32_t hex) { return vec3(hex >> 16, (hex >> 8) & 255, hex & 255) / 255.F; }

/// A colour and its opacity.
inline vec4 ink(uint32_t hex, float opacity = 1) { return {hue(hex), opacity}; }

/// The colour at `along`, from 0 to 1, of a gradient through evenly spaced colours.
vec3 gradient(std::initializer_list<uint32_t> colors, float along);

/// Runs smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
    const float along = glm::clamp((value - from) / (to - from), 0.F, 1.F);
    return along * along * (3 - 2 * along);
}

/// The sine of an angle in whole turns, to within 0.0002.
float sine(float turns);

/// The point of the unit circle at an angle in whole turns.
vec2 circle(float turns);

/// Uniform in [0, 1), and fixed for each pair of numbers.
inline float chance(int index, int salt) {
    const uint32_t key = static_cast<uint32_t>(index) + static_cast<uint32_t>(salt) * 0x9e3779b9U;
    return static_cast<float>(scramble(key) >> 8) / (1 << 24);
}

/// The same between `low` and `high`.
inline float chance(int index, int salt, float low, float high) {
    return low + (high - low) * chance(index, salt);
}

/// Smooth noise from 0 to 1 with features one unit apart. It repeats after `period` units, a power
/// of two.
float noise(vec2 place, int period = 1024);

/// Several octaves of noise, each half the size and weight of the last.
float fractal(vec2 place, int octaves, int period = 1024);

}  // namespace afterglow
