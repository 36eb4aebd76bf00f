#include "palette/lut/builtin_luts.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "palette/lut/lut_pack.hpp"
#include "palette/match/cells.hpp"

namespace afterglow {
namespace {

using glm::vec3;

float grey_of(vec3 c) { return glm::dot(c, vec3(0.299, 0.587, 0.114)); }

vec3 saturated(vec3 c, float amount) { return glm::mix(vec3(grey_of(c)), c, amount); }

/// An S-curve, which leaves black and white where they are.
vec3 contrasted(vec3 c, vec3 amount) { return glm::mix(c, glm::smoothstep(0.0F, 1.0F, c), amount); }

/// Raises the mid-tones of each channel by up to `lift`.
vec3 bowed(vec3 c, vec3 lift) { return c + 4.0F * lift * c * (1.0F - c); }

vec3 teal_orange(vec3 c) {
    const float grey = grey_of(c);
    const float warmth = glm::smoothstep(-0.1F, 0.35F, c.r - c.b + 0.5F * (grey - 0.5F));
    const vec3 tint = glm::mix(vec3(-0.13, 0.03, 0.07), vec3(0.08, 0.01, -0.08), warmth);
    return contrasted(bowed(saturated(c, 0.85), tint), vec3(0.4));
}

vec3 golden_hour(vec3 c) {
    const vec3 warm = bowed(saturated(c, 1.08), {0.11, 0.025, -0.08});
    return glm::mix(vec3(0.05, 0.01, 0.06), vec3(1, 0.96, 0.82), contrasted(warm, vec3(0.25)));
}

vec3 moonlight(vec3 c) {
    const vec3 dim = bowed(saturated(c, 0.3), vec3(-0.12));
    return glm::mix(vec3(0, 0.01, 0.05), vec3(0.58, 0.74, 0.98), dim);
}

/// Film that keeps its silver: a hard black-and-white picture lies over a pale colour one.
vec3 bleach_bypass(vec3 c) {
    return contrasted(contrasted(saturated(c, 0.4), vec3(0.7)), vec3(0.3));
}

/// Slide film developed as a negative: steep red and green, and flat blue.
vec3 cross_process(vec3 c) {
    const vec3 steep = contrasted(bowed(c, {0, 0.05, 0}), {0.95, 0.6, -0.2});
    return glm::mix(vec3(0, 0.02, 0.16), vec3(1, 1, 0.76), steep);
}

vec3 faded_film(vec3 c) {
    const vec3 soft = contrasted(bowed(saturated(c, 0.72), {0.04, 0.01, -0.01}), vec3(0.35));
    return glm::mix(vec3(0.13, 0.14, 0.17), vec3(0.96, 0.92, 0.83), soft);
}

/// The colour films of the 1920s, which had only a red record and a blue-green one.
vec3 two_strip(vec3 c) {
    const float cyan = 0.65F * c.g + 0.35F * c.b;
    return contrasted({c.r, glm::mix(cyan, c.r, 0.12F), cyan * 0.94F}, vec3(0.3));
}

vec3 graded(vec3 c, Grade grade) {
    // clang-format off
    switch (grade) {
        case Grade::teal_orange:   return teal_orange(c);
        case Grade::golden_hour:   return golden_hour(c);
        case Grade::moonlight:     return moonlight(c);
        case Grade::bleach_bypass: return bleach_bypass(c);
        case Grade::cross_process: return cross_process(c);
        case Grade::faded_film:    return faded_film(c);
        case Grade::two_strip:     return two_strip(c);
        case Grade::identity:      break;
    }
    // clang-format on
    return c;
}

}  // namespace

Image builtin_lut(Grade grade) {
    Lut lut{.side = 17};
    for_each_cell(lut.side, [&](Cell node) {
        const vec3 c =
            graded(vec3(node.r, node.g, node.b) / static_cast<float>(lut.side - 1), grade);
        lut.nodes.push_back({c.r, c.g, c.b});
    });
    return pack_lut(lut);
}

}  // namespace afterglow
