#include "plan/plan.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "effect/chain.hpp"

namespace afterglow {
namespace {

/// The steps that the picture has gone through, from the last, since it was in `first`.
std::vector<const Step*> way_back(const Plan& plan, int first = source_target) {
    std::vector<const Step*> steps;
    for (int target = static_cast<int>(plan.passes.size()) - 1; target > first;
         target = plan.passes[target].input) {
        for (const Step& step : std::views::reverse(plan.passes[target].steps))
            steps.push_back(&step);
    }
    return steps;
}

std::array<double, 2> place_before(const Step& step, std::array<double, 2> place) {
    const auto back = step.enlarges() ? &Axis::to_new : &Axis::to_old;
    const Mapping mapping = step.mapping.now();
    return {(mapping.x.*back)(place[0]), (mapping.y.*back)(place[1])};
}

}  // namespace

bool Plan::keeps_opaque() const {
    return !has_bars && std::ranges::none_of(passes, [](const Pass& pass) {
        const GridRule* rule = pass.steps.front().settings.definition->grid;
        const auto clears = [](const Step& step) { return step.settings.definition->clears; };
        return (rule && rule->reframes && pass.head().kind == StageKind::sample) ||
               std::ranges::any_of(pass.steps, clears);
    });
}

bool Plan::needs_gpu() const {
    return std::ranges::any_of(passes,
                               [](const Pass& pass) { return pass.head().kind != StageKind::cpu; });
}

bool Plan::needs_cpu() const {
    return std::ranges::any_of(passes,
                               [](const Pass& pass) { return pass.head().kind == StageKind::cpu; });
}

int Plan::unscaled_target() const {
    const auto found = std::ranges::find_if(passes, [](const Pass& pass) {
        return pass.head().kind == StageKind::cpu &&
               pass.steps[0].settings.definition->role(Role::unscale);
    });
    return found == passes.end() ? source_target : static_cast<int>(found - passes.begin());
}

std::array<double, 2> Plan::place_on(int target, std::array<double, 2> place) const {
    for (const Step* step : way_back(*this, target)) {
        place = place_before(*step, place);
        // A cell is all one colour, which is that of its middle.
        for (double& along : place) along = std::floor(along) + 0.5;
    }
    return place;
}

std::array<double, 2> Plan::source_point(std::array<double, 2> point) const {
    for (const Step* step : way_back(*this)) point = place_before(*step, point);
    return point;
}

std::optional<PlacedGrid> Plan::mixing_grid(size_t effect) const {
    std::array<double, 2> origin = {0, 0};
    std::array<double, 2> unit = {1, 1};
    for (const Step* step : way_back(*this)) {
        if (step->purpose == Purpose::mixing && step->effect == effect) {
            const std::array cell = {1 / (unit[0] - origin[0]), 1 / (unit[1] - origin[1])};
            return PlacedGrid{
                step->input.now(), {-origin[0] * cell[0], -origin[1] * cell[1]}, cell};
        }
        origin = place_before(*step, origin);
        unit = place_before(*step, unit);
    }
    return {};
}

std::vector<double> grid_times(const Look& look) {
    std::vector<double> times = {0};
    for (const Layer* layer : active_layers(look)) {
        for (const Track& track : layer->tracks) {
            if (!layer->definition->grid || track.size() == 1) continue;
            for (const Key& key : track) times.push_back(key.at * look.loop_length());
        }
    }
    return times;
}

int largest_scale(Size grid, int largest_side) {
    const int by_side = std::min(largest_side, limits::side) / std::max(grid.width, grid.height);
    return std::min(by_side, static_cast<int>(std::sqrt(limits::pixels / grid.area())));
}

std::string over_the_limit(int largest_side) {
    return concat("over the limit of ", std::min(largest_side, limits::side), " a side or ",
                  limits::pixels / 1'000'000, " megapixels");
}

Result<> check_chain_targets(const Definition& effect, Size input, Size viewport,
                             int largest_side) {
    constexpr std::string_view remedy = "; make the picture or the scale smaller";
    const std::vector<Size> sizes = effect.chain->sizes(input, viewport);
    int64_t bytes = 0;
    for (size_t i = 0; i < sizes.size(); ++i) {
        const ChainPass& pass = effect.chain->passes[i];
        if (largest_scale(sizes[i], largest_side) < 1)
            return fail(effect.title, ": ", pass.path, " would draw ", over_the_limit(largest_side),
                        remedy);
        bytes += sizes[i].area() * pass.format.bytes();
    }
    if (bytes <= limits::preset_target_bytes) return {};
    return fail(effect.title, " would need over ", limits::preset_target_bytes / 1'000'000'000,
                " GB on the GPU", remedy);
}

}  // namespace afterglow
