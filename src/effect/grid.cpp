#include "effect/grid.hpp"

#include <algorithm>
#include <array>

namespace afterglow {
namespace {

/// Blocks of side span / parts, with an edge at `offset`.
Axis block_axis(int span, int parts, int offset) {
    Axis axis{span, parts, (span - offset * parts % span) % span};
    // A sliver of a block that holds no cell's centre is no block.
    if (axis.cell_of(0) > 0) axis.shift -= span;
    return axis;
}

Mapping blocks(Size grid, const Settings& settings) {
    const int size = settings.integer("size");
    const int span = size > 0 ? size : grid.width;
    const int parts = size > 0 ? 1 : std::min(settings.integer("blocks"), grid.width);
    const Axis x = block_axis(span, parts, settings.integer("offset-x"));
    const Axis y = block_axis(span, parts, settings.integer("offset-y"));
    return {{x.cell_of(grid.width - 1) + 1, y.cell_of(grid.height - 1) + 1}, x, y};
}

constexpr std::array rules = {
    GridRule{"blocks", false, blocks},
};

}  // namespace

const GridRule* find_grid_rule(std::string_view name) {
    const auto found = std::ranges::find(rules, name, &GridRule::name);
    return found == rules.end() ? nullptr : &*found;
}

}  // namespace afterglow
