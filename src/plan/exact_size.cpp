#include "plan/exact_size.hpp"

#include <algorithm>
#include <cmath>

namespace afterglow {
namespace {

/// Of a side. Rounding a scale of 1.5 up keeps this much.
constexpr double least_kept = 0.75;
constexpr double least_kept_of_photo = 0.8;

double exact_scale(Size grid, const ExactSize& output) {
    const double across = double(output.size.width) / grid.width;
    const double down = double(output.size.height) / grid.height;
    return output.contains ? std::min(across, down) : std::max(across, down);
}

Mapping centred(Size grid, Size frame) {
    return {frame,
            {.shift = (frame.width - grid.width) / 2},
            {.shift = (frame.height - grid.height) / 2}};
}

}  // namespace

ExactSize::Places places_of(const Look& look) {
    if (look.output->places) return *look.output->places;
    ExactSize::Places places;
    for (size_t i = 0; i < look.effects.size(); ++i) {
        const Layer& effect = look.effects[i];
        if (effect.off || is_skipped(look, effect)) continue;
        const GridRule* rule = effect.definition->grid;
        const bool keeps_shape =
            !rule || (rule->keeps_shape && rule->keeps_shape(evaluate(effect, 0)));
        if (!keeps_shape || has_placed_region(effect)) {
            places = {i + 1};
        } else if (rule && (rule->reframes || !mixes(effect))) {
            places.stretchable = i;
        }
    }
    return places;
}

Look stack_above(Look look, size_t count) {
    if (look.output) look.output->places = places_of(look);
    look.effects.resize(count);
    look.time.reset();
    return look;
}

Mapping shaped_like(Size grid, const ExactSize& output) {
    const auto [width, height] = output.size;
    const Size around{std::max(grid.width, in_proportion(grid.height, width, height)),
                      std::max(grid.height, in_proportion(grid.width, height, width))};
    return centred(grid, output.contains ? around : largest_like(output.size, grid));
}

Mapping resampled_to(Size grid, const ExactSize& output) {
    const Size kept = output.contains ? grid : largest_like(output.size, grid);
    const Size filled = output.contains ? largest_like(grid, output.size) : output.size;
    const auto axis = [&](int Size::* side) {
        const int bar = (output.size.*side - filled.*side) / 2;
        const int trimmed = (grid.*side - kept.*side) / 2;
        return Axis{kept.*side, filled.*side, bar * kept.*side - trimmed * filled.*side};
    };
    return {output.size, axis(&Size::width), axis(&Size::height)};
}

OutputFrame frame_for(Size grid, const ExactSize& output, bool are_cells) {
    const double exact = exact_scale(grid, output);
    const auto scale = static_cast<int>(output.contains ? std::floor(exact) : std::ceil(exact));
    const double share = std::min(exact, double(scale)) / std::max(exact, double(scale));
    if (are_cells ? scale > 1 || share >= least_kept : exact >= 2 && share >= least_kept_of_photo) {
        // One more, where that leaves as much to trim on either side.
        const auto cells = [&](int Size::* side) {
            const int least = (output.size.*side + scale - 1) / scale;
            return least + (scale > 1 && (grid.*side - least) % 2 != 0 ? 1 : 0);
        };
        return {centred(grid, {cells(&Size::width), cells(&Size::height)}), scale};
    }
    return {resampled_to(grid, output)};
}

std::optional<int> stretch_to(Settings& settings, Size grid, const ExactSize& output) {
    const GridRule& rule = *settings.definition->grid;
    if (!rule.keeps_shape(settings)) return {};
    const ExactSize covered{output.size};
    const double exact = exact_scale(rule.map(grid, settings).size, covered);
    const int scale = std::max(static_cast<int>(std::lround(exact)), 1);
    if (exact <= scale && exact >= least_kept * scale && !output.contains) return scale;

    // Rows follow from columns by rounding, and may fall short at first.
    Settings finer = settings;
    const int least = (output.size.width + scale - 1) / scale;
    for (int columns = least; columns < least + 4 + least / 16; ++columns) {
        rule.set_columns(finer, columns);
        if (exact_scale(rule.map(grid, finer).size, covered) > scale) continue;
        settings = finer;
        return scale;
    }
    return {};
}

}  // namespace afterglow
