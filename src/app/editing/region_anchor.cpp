#include "app/editing/region_anchor.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "app/editing/region.hpp"
#include "effect/mixing.hpp"
#include "plan/plan.hpp"

namespace afterglow {
namespace {

struct Measure {
    std::string_view name;
    size_t axis;
    bool is_place;
};

constexpr std::array measures = {Measure{"region-x", 0, true}, Measure{"region-y", 1, true},
                                 Measure{"region-width", 0, false},
                                 Measure{"region-height", 1, false}};

Look head_of(const Look& look, size_t count, const Look& fitted) {
    const auto head = std::span(look.effects).first(count);
    return {.effects = {head.begin(), head.end()},
            .keep_pixels = fitted.keep_pixels,
            .found_grid = fitted.found_grid};
}

std::vector<Layer> reframings(const Look& look) {
    std::vector<Layer> layers;
    for (const Layer* layer : active_layers(look)) {
        if (layer->definition->grid && layer->definition->grid->reframes) layers.push_back(*layer);
    }
    return layers;
}

/// Where the region or either frame has a keyframe, with its easing.
std::map<double, Ease> key_places(const Track& own, const Look& from, const Look& to) {
    std::map<double, Ease> keys;
    const auto add = [&](const Track& track) {
        for (const Key& key : track) {
            if (track.size() > 1) keys.emplace(key.at, key.ease);
        }
    };
    add(own);
    for (const Look* look : {&to, &from}) {
        for (const Layer& layer : reframings(*look)) std::ranges::for_each(layer.tracks, add);
    }
    if (keys.empty()) keys[0] = Ease::linear;
    return keys;
}

/// Of the source, in its pixels.
struct Extent {
    double start;
    double length;
};

/// The part of the source that a stack shows, along one axis.
Extent extent_of(const Look& look, Size source, double phase, size_t axis) {
    const Plan plan =
        make_plan(look, source, phase * look.loop_length(), {.framing = {.unenlarged = true}})
            .value_or(Plan{.size = source});
    const double start = plan.source_point({0, 0})[axis];
    return {start,
            plan.source_point({double(plan.size.width), double(plan.size.height)})[axis] - start};
}

}  // namespace

void anchor_regions(const Look& origin, const Look& before, Look& edited, Size source,
                    const Look& fitted) {
    if (origin.effects.size() != before.effects.size()) return;
    for (size_t place = 0; place < edited.effects.size(); ++place) {
        Layer& effect = edited.effects[place];
        if (!find_mixing_in_use(evaluate(effect, 0), "region-x")) continue;
        const bool stays = place < before.effects.size() && before.effects[place] == effect;
        const size_t old =
            stays ? place : std::ranges::find(before.effects, effect) - before.effects.begin();
        if (old == before.effects.size()) continue;

        const Look from = head_of(origin, old, fitted);
        const Look to = head_of(edited, place, fitted);
        if (reframings(head_of(before, old, fitted)) == reframings(to)) continue;
        const Layer& region = origin.effects[old];
        for (const auto& [name, axis, is_place] : measures) {
            const auto param = find_borrowed(*effect.definition, name);
            if (!param || region.definition != effect.definition) continue;
            const Param& declared = effect.definition->params[*param];
            const Track& own = region.tracks[*param];
            if (reframings(from) == reframings(to)) {
                effect.tracks[*param] = own;
                continue;
            }
            Track track;
            for (const auto& [phase, ease] : key_places(own, from, to)) {
                const Extent was = extent_of(from, source, phase, axis);
                const Extent is = extent_of(to, source, phase, axis);
                const double length = std::get<double>(evaluate(declared, own, phase)) * was.length;
                const double share =
                    (is_place ? was.start + length - is.start : length) / is.length;
                track.push_back({std::round(share * 1e6) / 1e6, phase, ease});
            }
            track.back().ease = Ease::linear;
            const auto differs = [&](const Key& key) { return key.value != track[0].value; };
            if (std::ranges::none_of(track, differs)) track = {{track[0].value}};
            effect.tracks[*param] = std::move(track);
        }
    }
}

}  // namespace afterglow
