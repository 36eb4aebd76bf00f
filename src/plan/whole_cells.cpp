#include "plan/whole_cells.hpp"

namespace afterglow {
namespace {

Pair box_around(const Pair& grid) {
    return {Formula::variable("room_width", grid.x.value()),
            Formula::variable("room_height", grid.y.value())};
}

/// The variable `covers` says whether a picture of another shape fills the box, or fits within it.
Formula covers_box() { return Formula::variable("covers", 0) > 0; }

Formula zoom_into_box(const Pair& grid) {
    const Pair box = box_around(grid);
    const Pair zoom = {box.x / grid.x, box.y / grid.y};
    return pick(covers_box(), max(zoom.x, zoom.y), min(zoom.x, zoom.y));
}

Pair zoomed_by(const Pair& grid, const Formula& zoom) {
    return {max(1, rounded(grid.x * zoom)), max(1, rounded(grid.y * zoom))};
}

}  // namespace

CellSizing cell_sizing(const Look& look) {
    CellSizing sizing{look.keep_pixels ? CellSizing::kept : CellSizing::resampled};
    for (size_t place = 0; place < look.effects.size() && !look.keep_pixels; ++place) {
        const Layer& effect = look.effects[place];
        const GridRule* rule = effect.definition->grid;
        if (effect.off) continue;
        if (effect.definition->screen_pitch > 0) break;
        if (!rule) continue;
        const bool keeps_shape = rule->keeps_shape && rule->keeps_shape(evaluate(effect, 0));
        sizing.is_reshaped |= !keeps_shape;
        if (keeps_shape && (rule->reframes || !mixes(effect))) {
            sizing = {CellSizing::effect, place, sizing.is_reshaped};
        } else if (sizing.kind == CellSizing::resampled &&
                   (keeps_shape || among("crop turn", rule->name))) {
            sizing.place = place + 1;
        } else {
            sizing.kind = CellSizing::kept;
        }
    }
    return sizing;
}

WholeCells nearest_cells(const Pair& grid, const LiveMapping& own, const Formula& on,
                         bool is_reshaped) {
    const Pair box = is_reshaped ? zoomed_by(grid, zoom_into_box(grid)) : box_around(grid);
    const auto in_pixels = [&](const Pair& length, size_t axis) {
        return rounded(length[axis] * box[axis] / (own.parts[axis] * grid[axis]));
    };
    const Formula side = max(1, in_pixels(own.span, 0));
    // How far the first cell juts over the edge.
    const Pair lead = {in_pixels(own.shift, 0), in_pixels(own.shift, 1)};
    const auto either = [&](const Pair& then, const Pair& otherwise) {
        return Pair{pick(on, then.x, otherwise.x), pick(on, then.y, otherwise.y)};
    };
    const Pair count = {ceil((box.x + lead.x) / side), ceil((box.y + lead.y) / side)};
    return {{either(count, grid), either({grid.x * side, grid.y * side}, {1, 1}),
             either(box, {1, 1}), either({grid.x * lead.x, grid.y * lead.y}, {})},
            {box, either({side, side}, box), either({1, 1}, grid), lead}};
}

WholeCells kept_cells(const Pair& grid) {
    const Formula zoom = zoom_into_box(grid);
    const Pair count = zoomed_by(grid, min(zoom, 1));
    const Formula side = max(1, pick(covers_box(), ceil(zoom), floor(zoom)));
    return {{count, grid, count}, {{count.x * side, count.y * side}, {side, side}}};
}

}  // namespace afterglow
