#include "effect/pictures/pattern.hpp"

#include <algorithm>

namespace afterglow {
namespace {

int round_down(float value) {
    const int whole = static_cast<int>(value);
    return value < static_cast<float>(whole) ? whole - 1 : whole;
}

}  // namespace

vec3 gradient(std::initializer_list<uint32_t> colors, float along) {
    const int spans = static_cast<int>(colors.size()) - 1;
    const float place = glm::clamp(along, 0.F, 1.F) * spans;
    const int span = std::min(static_cast<int>(place), spans - 1);
    return glm::mix(hue(colors.begin()[span]), hue(colors.begin()[span + 1]), place - span);
}

float sine(float turns) {
    // Folded into a quarter turn either side of zero, where Taylor's series is quick.
    const float shifted = turns + 0.25F;
    const float x = 6.2831853F * (0.25F - glm::abs(shifted - round_down(shifted) - 0.5F));
    return x * (1 - x * x / 6 * (1 - x * x / 20 * (1 - x * x / 42)));
}

vec2 circle(float turns) { return {sine(turns + 0.25F), sine(turns)}; }

float noise(vec2 place, int period) {
    const int x = round_down(place.x);
    const int y = round_down(place.y);
    const auto row = [&](int down) {
        const int salt = down & (period - 1);
        return glm::mix(chance(x & (period - 1), salt), chance((x + 1) & (period - 1), salt),
                        ramp(0, 1, place.x - x));
    };
    return glm::mix(row(y), row(y + 1), ramp(0, 1, place.y - y));
}

float fractal(vec2 place, int octaves, int period) {
    float sum = 0;
    float total = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        const auto zoom = static_cast<float>(1 << octave);
        sum += noise(place * zoom, period << octave) / zoom;
        total += 1 / zoom;
    }
    return sum / total;
}

}  // namespace afterglow
