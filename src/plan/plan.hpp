// A compiled look: a list of passes, with a formula for each size and each uniform. Pass i draws
// into target i.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/limits.hpp"
#include "effect/grid.hpp"
#include "look/look.hpp"
#include "plan/controls.hpp"
#include "plan/recall.hpp"

namespace afterglow {

/// The number of the target that holds the source.
inline constexpr int source_target = -1;

/// The lines of a screen, in output pixels: line = floor((pixel + ½ + shift) / size).
struct Pitch {
    Pair size = {1, 1};
    Pair shift;
};

struct BufferTarget {
    std::string_view name;
    int target = 0;
};

/// Why a step is in the plan. All but the first are the planner's own.
enum class Purpose {
    effect,
    enlargement,  ///< its mapping is that of the coarsening that it undoes
    reduction,
    framing,    ///< pads the picture, or gives it the shape of an exact output
    restoring,  ///< enlarges an effect's coarse result to its input's grid, for mixing
    reframing,  ///< brings an effect's input into its new frame, for mixing
    mixing,
};

/// One stage of one effect, with all that it needs to know.
struct Step {
    const Stage* stage = nullptr;
    Settings settings;
    /// Its place in the look's stack; nothing for the enlargement and the reduction.
    std::optional<size_t> effect;
    Purpose purpose = Purpose::effect;
    Pair input;
    LiveMapping mapping;  ///< its size is the step's own
    Pitch pitch;
    /// For a chain: 0 while it stands still.
    double time = 0;
    /// Mixing has one, the effect's input; or none, if all of the effect is in the same pass and
    /// that colour is still at hand.
    std::vector<BufferTarget> buffers;

    [[nodiscard]] bool enlarges() const {
        return purpose == Purpose::enlargement || purpose == Purpose::restoring;
    }
};

struct Pass {
    std::vector<Step> steps;  ///< at least one; only the first is more than a point or a remap
    int input = source_target;
    /// How many frames of a sheet its target holds, across and down. Every size is one frame's.
    Size tiles = {1, 1};

    [[nodiscard]] Size size() const { return steps.back().mapping.size.now(); }
    [[nodiscard]] bool is_tiled() const { return tiles.area() > 1; }
    [[nodiscard]] Size target_size() const {
        return {size().width * tiles.width, size().height * tiles.height};
    }
    [[nodiscard]] const Stage& head() const { return *steps.front().stage; }
};

/// A grid as it lies on the result, in the result's pixels. It may reach beyond the edges.
struct PlacedGrid {
    Size size;
    std::array<double, 2> corner = {0, 0};
    std::array<double, 2> cell = {1, 1};
};

struct Plan {
    /// The last one draws the result. With none, the result is the source.
    std::vector<Pass> passes;
    Size size;
    /// The grid at the moment of enlargement: what `scale` multiplies.
    Size grid;
    /// The same in square pixels, if a machine's are not.
    Size shaped_grid;
    /// The look's, or the one that its kept pixels have called for.
    std::optional<int> scale;
    Controls controls;
    int seed = 0;
    double loop = 0;
    /// Whether padding or an exact output has given it clear bars.
    bool has_bars = false;

    /// One formula for a number, and three for a colour.
    [[nodiscard]] std::vector<Formula> param(const Step& step, size_t index) const {
        return controls.param(step.settings, index, step.effect, step.purpose == Purpose::mixing);
    }
    [[nodiscard]] bool needs_gpu() const;
    [[nodiscard]] bool needs_cpu() const;
    /// Whether an opaque source is sure to give an opaque result. A new frame may have clear bars.
    [[nodiscard]] bool keeps_opaque() const;
    /// The one into which `unscale` draws, or else the source's.
    [[nodiscard]] int unscaled_target() const;
    /// Where the middle of a pixel of the result lies on an earlier target, going by the grids
    /// alone.
    [[nodiscard]] std::array<double, 2> place_on(int target, std::array<double, 2> place) const;
    /// Where any point of the result lies on the source, exactly.
    [[nodiscard]] std::array<double, 2> source_point(std::array<double, 2> point) const;
    /// The grid on which an effect of the stack is mixed, if it is.
    [[nodiscard]] std::optional<PlacedGrid> mixing_grid(size_t effect) const;
};

/// What is asked of a frame's size, beyond what the look gives.
struct Framing {
    /// A port's sizes follow the variables `width` and `height`, and its enlargement goes into a
    /// room of `room_width` by `room_height`.
    enum class Room {
        none,
        fitted,  ///< the result keeps its shape; in a room of 0, its own size too
        filled,
        whole_cells,  ///< see plan/whole_cells.hpp
    };

    /// The size of every frame, for a look whose grid changes as it plays. Cells stay square and
    /// cover it.
    std::optional<Size> steady;
    /// What the result is then reduced to.
    std::optional<Size> reduced;
    /// Leaves the result on its grid, as a further effect would find it.
    bool unenlarged = false;
    /// Enlarges even by 1, so that a port can make that step follow its window.
    bool always_enlarged = false;
    Room room = Room::none;
};

struct PlanOptions {
    /// Without fusion every stage is a pass, which is the reference for tests.
    bool fuse = true;
    /// The GPU's texture limit.
    int largest_side = limits::side;
    Framing framing;
};

/// Fails if the result would be too large, naming the largest scale that fits. Unless `controls`
/// says otherwise, what has keyframes is live.
Result<Plan> make_plan(const Look& look, Size source, double time, const PlanOptions& options = {},
                       std::optional<Controls> controls = {});

/// The start, and the time of each keyframe that steers a grid: where grids are at their extremes.
std::vector<double> grid_times(const Look& look);

/// The largest `scale` at which a grid stays within the limits.
int largest_scale(Size grid, int largest_side);

/// For a message about a size that is beyond them.
std::string over_the_limit(int largest_side);

/// Fails if a target of the effect's chain, or all of them together, would be beyond the limits.
Result<> check_chain_targets(const Definition& effect, Size input, Size viewport, int largest_side);

}  // namespace afterglow
