#include "palette/ramps.hpp"

#include <algorithm>
#include <array>
#include <cmath>

// A material is a hue and a strength. Its ideal shades run from black to white, a little cooler in
// the dark and warmer in the light. Its ramp is the entries that are nearest to any of those, where
// a wrong hue counts for far more than a wrong lightness. The constants were chosen by eye, on ten
// portraits and landscapes in the PICO-8, NES, C64 and Endesga 32 palettes.

namespace afterglow {
namespace {

/// A direction in Oklab's plane of hues, of length 1.
struct Hue {
    float a = 1;
    float b = 0;

    [[nodiscard]] float cosine_to(Hue other) const { return a * other.a + b * other.b; }
};

Hue hue_along(float a, float b) {
    const float length = std::sqrt(a * a + b * b);
    return length > 0 ? Hue{a / length, b / length} : Hue{};
}

struct Material {
    Hue hue;
    /// Its chroma in the middle tones.
    float strength = 0;
};

/// The share of a material's strength that is left at this lightness.
float envelope(float lightness) {
    return std::clamp(std::min(lightness / 0.6F, (1.06F - lightness) / 0.24F), 0.2F, 1.0F);
}

Material material_of(Opponent point) {
    const float chroma = std::sqrt(point.a * point.a + point.b * point.b);
    return {hue_along(point.a, point.b), chroma / envelope(point.lightness)};
}

/// Oklab sets black so far from every other dark that it would hardly be used.
float tone_of(float lightness) { return lightness * std::sqrt(lightness); }

/// A little colour is already far from none, while a strong colour is near a stronger one.
float colorfulness(float strength) { return strength / (strength + 0.07F); }

/// How badly an entry stands for a material at its own lightness.
float misfit(Opponent entry, Material material) {
    constexpr Hue cool = {0.26F, -0.97F};
    const float shadow = 0.6F * (0.65F - entry.lightness);
    const Hue ideal = hue_along(material.hue.a + shadow * cool.a, material.hue.b + shadow * cool.b);
    const Material own = material_of(entry);
    const float has = colorfulness(own.strength);
    const float wants = colorfulness(material.strength);
    // The darker or the lighter a colour is, the less its hue is seen.
    const float seen = std::clamp(
        std::min((entry.lightness - 0.15F) / 0.4F, (1 - entry.lightness) / 0.12F), 0.0F, 1.0F);
    return seen * seen *
           (0.9F * has * wants * (1 - ideal.cosine_to(own.hue)) +
            0.3F * (has - wants) * (has - wants));
}

/// From dark to light.
std::vector<int> ramp_for(std::span<const Opponent> entries, Material material) {
    constexpr int steps = 64;
    std::vector<float> misfits;
    for (const Opponent entry : entries) misfits.push_back(misfit(entry, material));
    std::vector<int> ramp;
    for (int step = 0; step <= steps; ++step) {
        const auto cost = [&](size_t entry) {
            const float gap = tone_of(entries[entry].lightness) - static_cast<float>(step) / steps;
            return misfits[entry] + gap * gap;
        };
        size_t best = 0;
        for (size_t entry = 1; entry < entries.size(); ++entry)
            best = cost(entry) < cost(best) ? entry : best;
        if (ramp.empty() || ramp.back() != static_cast<int>(best))
            ramp.push_back(static_cast<int>(best));
    }
    return ramp;
}

std::vector<Opponent> points_of(std::span<const Color> palette) {
    std::vector<Opponent> points;
    for (const Color color : palette) points.push_back(to_oklab(color));
    return points;
}

// Red, orange, yellow, leaf, green, teal, sky, blue, violet and pink, each muted and vivid. Then
// skin, which is also wood, sand and fur, and then grey.
constexpr std::array<Hue, 10> hues = {{{0.91F, 0.42F},
                                       {0.53F, 0.85F},
                                       {-0.09F, 1.0F},
                                       {-0.62F, 0.79F},
                                       {-0.87F, 0.5F},
                                       {-0.97F, -0.26F},
                                       {-0.5F, -0.87F},
                                       {-0.09F, -1.0F},
                                       {0.57F, -0.82F},
                                       {0.98F, -0.17F}}};
constexpr std::array strengths = {0.05F, 0.15F};
constexpr Material skin = {{0.66F, 0.75F}, 0.085F};
constexpr size_t skin_number = 2 * hues.size();

size_t material_number(Opponent point) {
    const auto [hue, strength] = material_of(point);
    const float warmth = hue.cosine_to(skin.hue);
    if (warmth > 0.82F && strength > 0.018F && strength < (warmth > 0.93F ? 0.135F : 0.1F))
        return skin_number;
    if (strength < 0.03F) return skin_number + 1;
    const auto nearest =
        std::ranges::max_element(hues, {}, [own = hue](Hue other) { return own.cosine_to(other); });
    return 2 * (nearest - hues.begin()) + (strength > 0.085F ? 1 : 0);
}

}  // namespace

RampSearch::RampSearch(std::span<const Color> palette) {
    const std::vector<Opponent> points = points_of(palette);
    for (const Hue hue : hues) {
        for (const float strength : strengths) ramps_.push_back(ramp_for(points, {hue, strength}));
    }
    ramps_.push_back(ramp_for(points, skin));
    ramps_.push_back(ramp_for(points, {}));

    // Black to white is fitted to the palette's own range.
    for (const Opponent point : points) tones_.push_back(tone_of(point.lightness));
    const auto [darkest, lightest] = std::ranges::minmax(tones_);
    for (float& tone : tones_) tone = (tone - darkest) / std::max(lightest - darkest, 1e-6F);
}

int RampSearch::find(Color color) const {
    const Opponent point = to_oklab(color);
    const float tone = tone_of(point.lightness);
    return std::ranges::min(ramps_[material_number(point)], {},
                            [&](int entry) { return std::abs(tones_[entry] - tone); });
}

Image ramp_shades(const Palette& colors) {
    constexpr int rows = 33;
    const std::vector<Opponent> points = points_of(colors);
    const auto tone = [&](int entry) { return tone_of(points[entry].lightness); };
    const auto darkest = static_cast<int>(
        std::ranges::min_element(points, {}, &Opponent::lightness) - points.begin());
    Image shades({static_cast<int>(colors.size()), rows});
    for (int entry = 0; entry < shades.width(); ++entry) {
        std::vector<int> ramp = ramp_for(points, material_of(points[entry]));
        std::erase_if(ramp, [&](int other) { return tone(other) >= tone(entry); });
        ramp.insert(ramp.begin(), {entry, darkest});
        for (int row = 0; row < rows; ++row) {
            const float wanted =
                std::lerp(tone(entry), tone(darkest), static_cast<float>(row) / (rows - 1));
            shades.at(entry, row) = colors[std::ranges::min(
                ramp, {}, [&](int other) { return std::abs(tone(other) - wanted); })];
        }
    }
    return shades;
}

}  // namespace afterglow
