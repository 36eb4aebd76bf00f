// How an effect changes the grid. All of it is in integers, so every host agrees to the pixel.
#pragma once

#include <span>
#include <string_view>

#include "core/formula.hpp"
#include "effect/definition.hpp"
#include "image/unscale/art_grid.hpp"

namespace afterglow {

/// Along one axis, new cell i covers the old cells from (i · span − shift) / parts, for a length
/// of span / parts. shaders/lib/grid.glsl has the same arithmetic for shaders.
struct Axis {
    int span = 1;
    int parts = 1;
    int shift = 0;

    /// The new cell in which the centre of old cell `x` lies.
    [[nodiscard]] int cell_of(int x) const {
        return static_cast<int>(((2 * int64_t{x} + 1) * parts + 2 * int64_t{shift}) / (2 * span));
    }
    /// A place among the old cells as one among the new, and the reverse.
    [[nodiscard]] double to_new(double x) const { return (x * parts + shift) / span; }
    [[nodiscard]] double to_old(double x) const { return (x * span - shift) / parts; }
};

struct Mapping {
    Size size;
    Axis x;
    Axis y;
    /// Of a new picture: its pixels' width to their height, which a scale shows.
    Size pixel_shape = {1, 1};
};

/// A mapping that may follow live values.
struct LiveMapping {
    Pair size;
    Pair span = {1, 1};
    Pair parts = {1, 1};
    Pair shift;
    Size pixel_shape = {1, 1};

    static LiveMapping of(const Mapping& fixed);
    [[nodiscard]] Mapping now() const;
    /// The same cells, on a result of another size.
    [[nodiscard]] LiveMapping onto(Pair other) const {
        return {std::move(other), span, parts, shift};
    }
};

/// Gives one of an effect's numbers by its name.
using LiveNumbers = std::function<Formula(std::string_view param)>;

/// A parameter that a rule reads, and the widest range for which its arithmetic holds.
struct GridInput {
    std::string_view name;
    Type type;
    double min = 0;
    double max = 0;
    /// For a choice, if the rule cannot take just any.
    bool (*knows)(std::string_view choice) = nullptr;
};

struct GridRule {
    std::string_view name;
    /// Whether the result is a new picture, whose size counts as the source's, or a coarser grid
    /// over the same picture, which enlargement undoes.
    bool reframes;
    /// The planner refuses a size beyond the limits.
    LiveMapping (*follow)(const Pair& grid, const Settings& settings, const LiveNumbers& number);
    std::span<const GridInput> inputs;
    /// Whether it follows the grid of enlarged art. Its settings then need settle_art_grid().
    bool follows_art = false;
    /// Whether these settings say only how fine the grid is, so that it keeps its input's shape.
    bool (*keeps_shape)(const Settings& settings) = nullptr;
    /// Changes such settings to give so many cells across.
    void (*set_columns)(Settings& settings, int columns) = nullptr;

    /// With no live value.
    [[nodiscard]] Mapping map(Size grid, const Settings& settings) const;
    /// Whether its result is a formula of the grid and the numbers, and not only their value now.
    [[nodiscard]] bool can_port() const { return name != "art" && name != "console"; }
};

/// Whether an effect's settings leave it to the picture to say where its art's cells are.
bool seeks_art_grid(const Settings& settings);

/// Writes the whole grid into the settings of an effect that follows art: the one that they ask
/// for, or else `found` as they correct it. False if there is neither.
bool settle_art_grid(Settings& settings, Size picture, const std::optional<ArtGrid>& found);

/// Whether an effect declares the parameters that its rule reads.
Result<> check_grid_inputs(const GridRule& rule, const Definition& effect);

/// Null if there is no such rule.
const GridRule* find_grid_rule(std::string_view name);

}  // namespace afterglow
