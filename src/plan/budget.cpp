#include "plan/budget.hpp"

#include <algorithm>
#include <cmath>

#include "effect/chain.hpp"

namespace afterglow {
namespace {

/// A step is one point stage on one cell.
struct Cost {
    double steps = 0;
    double bytes = 0;
};

constexpr Cost frame_budget{2e9, 1.5e9};
constexpr double export_steps = 3e11;
/// What any stack may add for each pixel of the user's own picture.
constexpr Cost own_pixel_budget{1024, 64};

constexpr Cost picture_pixel{0, 8};   // in memory, and as a texture
constexpr Cost scene_pixel{16, 36};   // four samples of colour and depth, and the result
constexpr Cost fitted_cell{512, 64};  // solved for on the CPU, in floats
constexpr double fetching_stage_steps = 8;
/// The targets that are needed at once: a pass's input, its output, and the result read back.
constexpr size_t live_targets = 3;

Cost cost_of(const Chain& chain, Size input, Size viewport) {
    const std::vector<Size> sizes = chain.sizes(input, viewport);
    const std::vector<bool> replayed = chain.replayed();
    Cost cost;
    for (size_t i = 0; i < sizes.size(); ++i) {
        const auto pixels = static_cast<double>(sizes[i].area());
        cost.steps += pixels * fetching_stage_steps * (replayed[i] ? 1 + Chain::longest_memory : 1);
        cost.bytes += pixels * chain.passes[i].format.bytes();
    }
    return cost;
}

Cost cost_of(const Plan& plan, Size source, bool is_scene, bool source_moves) {
    const auto pixels = static_cast<double>(source.area());
    const Cost each = is_scene ? scene_pixel : picture_pixel;
    Cost cost{pixels * each.steps, pixels * each.bytes};
    std::vector<double> targets = {4.0 * plan.size.area()};
    for (const Pass& pass : plan.passes) {
        const auto cells = static_cast<double>(pass.size().area());
        const bool fetches = pass.head().kind >= StageKind::sample;
        // Recalled frames are drawn by a second copy of the stack above, and kept. The first and
        // the held one are drawn too seldom to count, but a seek draws all the earlier ones.
        if (const Recalls recalls = pass.head().recalls;
            source_moves ? recalls.any() : recalls.earlier) {
            cost.steps += recalls.earlier ? earlier_frames * cost.steps : 0;
            cost.bytes +=
                cost.bytes + 4.0 * slots_of(recalls).size() * pass.steps[0].input.now().area();
        }
        cost.steps += cells * (pass.steps.size() - 1 + (fetches ? fetching_stage_steps : 1));
        if (const GridRule* rule = pass.steps[0].settings.definition->grid;
            rule && rule->follows_art) {
            cost.steps +=
                cells * fitted_cell.steps + pass.steps[0].input.now().area() * fetching_stage_steps;
            cost.bytes += cells * fitted_cell.bytes;
        }
        if (pass.head().kind == StageKind::cpu &&
            pass.steps[0].settings.definition->role(Role::console)) {
            cost.steps += cells * fitted_cell.steps;
            cost.bytes += cells * fitted_cell.bytes;
        }
        if (pass.head().kind == StageKind::chain) {
            const Step& step = pass.steps[0];
            const Cost own =
                cost_of(*step.settings.definition->chain, step.input.now(), pass.size());
            cost = {cost.steps + own.steps, cost.bytes + own.bytes};
        }
        targets.push_back(cells * (pass.head().half ? 8 : 4));
    }
    std::ranges::sort(targets, std::greater());
    for (size_t i = 0; i < std::min(live_targets, targets.size()); ++i) cost.bytes += targets[i];
    return cost;
}

auto over_budget(double wanted, double allowed, std::string_view unit) {
    const auto billions = [](double number) { return std::ceil(number / 1e8) / 10; };
    return fail("it would take about ", billions(wanted), ' ', unit, ", over the budget of ",
                billions(allowed));
}

}  // namespace

Result<> check_budget(const Look& look, const Workload& workload) {
    Cost most;
    for (const double time : grid_times(look)) {
        // A look that cannot be planned costs its source, and is refused when it is drawn.
        const Plan plan = make_plan(look, workload.source, time).value_or(Plan{});
        const Cost cost = cost_of(plan, workload.source, look.scene.has_value(),
                                  look.scene || workload.own_frames > 1);
        most = {std::max(most.steps, cost.steps), std::max(most.bytes, cost.bytes)};
    }
    const double own = workload.own_frames > 0 && !look.scene ? workload.source.area() : 0;
    const Cost allowed{frame_budget.steps + own * own_pixel_budget.steps,
                       frame_budget.bytes + own * own_pixel_budget.bytes};
    const double allowed_in_all = export_steps + own * own_pixel_budget.steps * workload.own_frames;
    if (most.bytes > allowed.bytes) return over_budget(most.bytes, allowed.bytes, "GB of memory");
    if (most.steps > allowed.steps)
        return over_budget(most.steps, allowed.steps, "billion steps for each frame");
    if (most.steps * workload.frames > allowed_in_all)
        return over_budget(most.steps * workload.frames, allowed_in_all, "billion steps in all");
    return {};
}

}  // namespace afterglow
