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

using Hue = RampSearch::Hue;
using Material = RampSearch::Material;

Hue hue_along(float a, float b) {
    const float length = std::sqrt(a * a + b * b);
    return length > 0 ? Hue{a / length, b / length} : Hue{};
}

/// The share of a material's strength that is left at this lightness.
float envelope(float lightness) {
    return std::clamp(std::min(lightness / 0.6F, (1.06F - lightness) / 0.24F), 0.2F, 1.0F);
}

Material material_of(Opponent point) {
    const float chroma = std::sqrt(point.a * point.a + point.b * point.b);
    return {hue_along(point.a, point.b), chroma / envelope(point.lightness)};
}

Opponent shade_of(Material material, float lightness) {
    constexpr Hue cool = {0.0F, -1.0F};
    // Warmed, a sky would turn green.
    const float shadow = std::max(0.62F - lightness, material.hue.b < 0 ? 0.0F : -1.0F);
    const Hue hue = hue_along(material.hue.a + shadow * cool.a, material.hue.b + shadow * cool.b);
    const float chroma = material.strength * envelope(lightness);
    return {lightness, chroma * hue.a, chroma * hue.b};
}

float squared(float value) { return value * value; }

/// How badly an entry of this strength stands for an ideal shade of the material.
float misfit(const Painted& entry, float strength, const Painted& ideal, Material material) {
    const float tone = squared(entry.tone - ideal.tone);
    const float colorfulness = squared(entry.colorfulness - ideal.colorfulness);
    if (!material.is_skin) return tone + 2.5F * entry.hue_gap(ideal) + 0.8F * colorfulness;
    // A face would rather lack a light shade than have a salmon or a mustard one.
    const float garish = squared(entry.tone) * std::max(strength - material.strength, 0.0F);
    // And grey in its shadows looks dead.
    const float care = ideal.tone < 0.4F && entry.colorfulness < ideal.colorfulness ? 6 : 2.4F;
    return tone + 3 * entry.hue_gap(ideal) + care * colorfulness + 200 * squared(garish);
}

/// From dark to light.
std::vector<int> ramp_for(std::span<const Opponent> entries, Material material) {
    constexpr int steps = 32;
    const std::vector<Painted> points(entries.begin(), entries.end());
    std::vector<float> strengths;
    for (const Opponent entry : entries) strengths.push_back(material_of(entry).strength);
    const auto [darkest, lightest] = std::ranges::minmax(points, {}, &Painted::tone);
    std::vector<int> wins(points.size());
    std::vector<float> misfits(points.size());
    for (int step = 0; step <= steps; ++step) {
        Painted ideal(shade_of(material, static_cast<float>(step) / steps));
        ideal.tone = std::lerp(darkest.tone, lightest.tone, ideal.tone);
        for (size_t i = 0; i < points.size(); ++i)
            misfits[i] = misfit(points[i], strengths[i], ideal, material);
        ++wins[std::ranges::min_element(misfits) - misfits.begin()];
    }

    // Of two hues that are equally light, a ramp has only the one that serves more of its shades.
    std::vector<int> ramp;
    for (auto most = std::ranges::max_element(wins); *most > 0;
         most = std::ranges::max_element(wins)) {
        const Painted& point = points[most - wins.begin()];
        const auto is_rival = [&](int other) {
            return std::abs(points[other].tone - point.tone) <
                   std::min(0.06F, 0.6F * std::sqrt(point.hue_gap(points[other])));
        };
        if (std::ranges::none_of(ramp, is_rival))
            ramp.push_back(static_cast<int>(most - wins.begin()));
        *most = 0;
    }
    std::ranges::sort(ramp, {}, [&](int entry) { return std::pair(points[entry].tone, entry); });
    return ramp;
}

std::vector<Opponent> points_of(std::span<const Color> palette) {
    std::vector<Opponent> points;
    for (const Color color : palette) points.push_back(to_oklab(color));
    return points;
}

// Red, orange, yellow, leaf, green, teal, sky, blue, violet and pink, each faint, muted and vivid.
// Then skin, which is also wood, sand and fur, and then grey.
constexpr std::array<Hue, 10> hues = {{{0.91F, 0.42F},
                                       {0.53F, 0.85F},
                                       {0.05F, 1.0F},
                                       {-0.44F, 0.9F},
                                       {-0.84F, 0.54F},
                                       {-0.92F, -0.39F},
                                       {-0.64F, -0.77F},
                                       {-0.24F, -0.97F},
                                       {0.45F, -0.89F},
                                       {0.98F, -0.17F}}};
constexpr std::array strengths = {0.035F, 0.08F, 0.18F};
constexpr Material skin = {{0.71F, 0.70F}, 0.085F, true};
constexpr size_t skin_number = strengths.size() * hues.size();

/// Many palettes have no true grey, but a run of slate or of stone in its place.
Material grey_of(std::span<const Opponent> entries) {
    const auto unlike_grey = [](Opponent entry) {
        return material_of(entry).strength + 0.3F * std::abs(entry.lightness - 0.6F);
    };
    const Material nearest = material_of(std::ranges::min(entries, {}, unlike_grey));
    return {nearest.hue, std::min(nearest.strength, 0.05F)};
}

size_t material_number(Opponent point) {
    const auto [hue, strength, is_skin] = material_of(point);
    // From the red of a cheek to the yellow of fair hair. Lips are redder, and ochre is yellower.
    const float warmth = hue.cosine_to({0.6F, 0.8F});
    const float chroma = strength * envelope(point.lightness);
    const float strongest = hue.b > 0.9F ? 0.105F : hue.a > 0.88F ? 0.085F : 0.145F;
    if (warmth > 0.8F && chroma > 0.008F + 0.035F * point.lightness &&
        chroma < strongest * std::min(point.lightness / 0.6F, 1.0F))
        return skin_number;
    if (strength < 0.026F) return skin_number + 1;
    const auto nearest =
        std::ranges::max_element(hues, {}, [own = hue](Hue other) { return own.cosine_to(other); });
    return strengths.size() * (nearest - hues.begin()) + (strength > 0.115F  ? 2
                                                          : strength > 0.05F ? 1
                                                                             : 0);
}

}  // namespace

RampSearch::RampSearch(std::span<const Color> palette) : shades_(palette) {
    const std::vector<Opponent> points = points_of(palette);
    for (const Hue hue : hues) {
        for (const float strength : strengths) ramps_.push_back(ramp_for(points, {hue, strength}));
    }
    ramps_.push_back(ramp_for(points, skin));
    grey_ = grey_of(points);
    ramps_.push_back(ramp_for(points, grey_));
}

int RampSearch::find(Color color) const {
    const Opponent point = to_oklab(color);
    const size_t material = material_number(point);
    if (material < skin_number) return shades_.find(point, ramps_[material]);
    return shades_.find(shade_of(material == skin_number ? skin : grey_, point.lightness),
                        ramps_[material]);
}

Image ramp_shades(const Palette& colors) {
    constexpr int rows = 33;
    const std::vector<Opponent> points = points_of(colors);
    const auto tone = [&](int entry) { return Painted(points[entry]).tone; };
    const auto darkest = static_cast<int>(
        std::ranges::min_element(points, {}, &Opponent::lightness) - points.begin());
    Image shades({static_cast<int>(colors.size()), rows});
    for (int entry = 0; entry < shades.width(); ++entry) {
        // A pale tint is the top of a stronger ramp.
        Material material = material_of(points[entry]);
        material.strength = std::max(material.strength, std::min(2 * material.strength, 0.06F));
        std::vector<int> ramp = ramp_for(points, material);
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
