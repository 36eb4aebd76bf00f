#include "palette/color_space.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace afterglow {
namespace {

/// For 0 ≤ x ≤ 1. A third of the exponent is a first guess, which Halley's method refines.
float cube_root(float x) {
    if (x == 0) return 0;
    constexpr uint32_t two_thirds_of_bias = 0x2a510680;
    auto root = std::bit_cast<float>(std::bit_cast<uint32_t>(x) / 3 + two_thirds_of_bias);
    for (int i = 0; i < 2; ++i) {
        const float cube = root * root * root;
        root *= (cube + 2 * x) / (2 * cube + x);
    }
    return root;
}

/// The sRGB transfer function. x^2.4 is x² times its own fifth root, found by Newton's method.
constexpr float light_of(double stored) {
    if (stored <= 0.04045) return static_cast<float>(stored / 12.92);
    const double x = (stored + 0.055) / 1.055;
    double root = 1;
    for (int i = 0; i < 16; ++i) root = (4 * root + x * x / (root * root * root * root)) / 5;
    return static_cast<float>(x * x * root);
}

template <size_t count>
constexpr std::array<float, count> lights_from(double first) {
    std::array<float, count> lights{};
    for (size_t i = 0; i < count; ++i) lights[i] = light_of((first + static_cast<double>(i)) / 255);
    return lights;
}

constexpr auto stored_lights = lights_from<256>(0);
constexpr auto lights_between = lights_from<255>(0.5);

}  // namespace

float decode_channel(uint8_t value, Light light) {
    return light == Light::linear ? stored_lights[value] : static_cast<float>(value) / 255;
}

uint8_t encode_channel(float amount, Light light) {
    if (light == Light::srgb) return to_byte(amount);
    return std::ranges::upper_bound(lights_between, amount) - lights_between.begin();
}

Opponent to_oklab(Color color) {
    const float r = stored_lights[color.r];
    const float g = stored_lights[color.g];
    const float b = stored_lights[color.b];
    const float l = cube_root(0.4122214708F * r + 0.5363325363F * g + 0.0514459929F * b);
    const float m = cube_root(0.2119034982F * r + 0.6806995451F * g + 0.1073969566F * b);
    const float s = cube_root(0.0883024619F * r + 0.2817188376F * g + 0.6299787005F * b);
    return {0.2104542553F * l + 0.7936177850F * m - 0.0040720468F * s,
            1.9779984951F * l - 2.4285922050F * m + 0.4505937099F * s,
            0.0259040371F * l + 0.7827717662F * m - 0.8086757660F * s};
}

Opponent to_luma_chroma(Color color, Light light) {
    return to_luma_chroma(decode_channel(color.r, light), decode_channel(color.g, light),
                          decode_channel(color.b, light), light);
}

Opponent to_luma_chroma(float r, float g, float b, Light light) {
    const float y = light == Light::linear ? 0.2126F * r + 0.7152F * g + 0.0722F * b
                                           : 0.299F * r + 0.587F * g + 0.114F * b;
    return {y, 0.713F * (r - y), 0.564F * (b - y)};
}

}  // namespace afterglow
