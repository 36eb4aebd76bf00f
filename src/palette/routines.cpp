#include "palette/routines.hpp"

#include <algorithm>
#include <initializer_list>

#include "palette/builtin.hpp"
#include "palette/dither/diffusion.hpp"
#include "palette/dither/mix_table.hpp"
#include "palette/files/palette_file.hpp"
#include "palette/match/nearest.hpp"

namespace afterglow {
namespace {

/// `names` are in the order of the enumeration.
template <class Choice>
Choice named(std::string_view name, std::initializer_list<std::string_view> names) {
    const auto* found = std::ranges::find(names, name);
    return static_cast<Choice>(found == names.end() ? 0 : found - names.begin());
}

Light light_named(std::string_view name) { return named<Light>(name, {"srgb", "linear"}); }

Match match_named(std::string_view name) {
    return named<Match>(name, {"color", "brightness", "hue", "ramps"});
}

}  // namespace

Image palette_swatches(const Palette& colors) { return palette_strip(colors); }

Image swap_pairs(const Palette& from, const Palette& to) {
    if (from.empty() || to.empty()) return Image({1, 2});
    Image pairs({static_cast<int>(from.size()), 2});
    const size_t last = std::max<size_t>(from.size() - 1, 1);
    for (int i = 0; i < pairs.width(); ++i) {
        pairs.at(i, 0) = from[i];
        pairs.at(i, 1) = to[(2 * i * (to.size() - 1) + last) / (2 * last)];
    }
    return pairs;
}

Image cycle_ramp(const Palette& colors) {
    return colors.empty() ? Image({1, 1}) : palette_strip(colors);
}

Image numbered_swatches(const PaletteText& colors) {
    const BuiltinPalette* builtin = find_builtin_palette(colors.text);
    if (builtin != nullptr && !builtin->numbered.empty()) return palette_strip(builtin->numbered);
    return palette_strip(parse_palette(colors.text).value_or(Palette{}));
}

Image nearest_entries(const Palette& colors, std::string_view match) {
    return nearest_table(colors, match_named(match));
}

Image plain_entries(const Palette& colors) { return nearest_table(colors, Match::color); }

Image palette_mixes(const Palette& colors, std::string_view light, std::string_view match) {
    return mix_table(colors, light_named(light), match_named(match));
}

Pattern pattern_named(std::string_view dither) {
    return named<Pattern>(dither,
                          {"bayer2", "bayer4", "bayer8", "blue-noise", "clustered-dot", "lines"});
}

Image dither_thresholds(std::string_view dither) { return threshold_tile(pattern_named(dither)); }

void diffuse_errors(std::span<Image> grids, const Palette& colors, std::string_view dither,
                    double strength, std::string_view light, bool serpentine,
                    std::string_view match) {
    const auto kernel = named<Kernel>(
        dither, {"floyd-steinberg", "atkinson", "jarvis", "stucki", "burkes", "sierra"});
    diffuse(
        grids, colors,
        {kernel, serpentine, static_cast<float>(strength), light_named(light), match_named(match)});
}

}  // namespace afterglow
