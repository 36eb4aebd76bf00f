#include "app/drawn_look.hpp"

#include "look/link.hpp"
#include "render/frame_source.hpp"

namespace afterglow {

Look drawn_look(const Document& document, const Footage& source, int largest_side) {
    Look look = document.look;
    if (look.scene) look.size = fit_within(look.size, {largest_side, largest_side});
    const SourceFacts facts = source_facts(look, source, largest_side);
    // A length that a link could not hold, such as a still's, leaves the loop as it is.
    if (document.source.sets_loop)
        std::ignore = set_output(look, "loop", format_number(facts.motion.length_ms() / 1000.0));
    if (!look.scale) return look;

    int scale = *std::exchange(look.scale, 1);
    for (const double time : grid_times(look)) {
        const auto plan = make_plan(look, facts.size, time, {.largest_side = largest_side});
        if (plan) scale = std::min(scale, largest_scale(plan->grid, largest_side));
    }
    look.scale = scale;
    return look;
}

std::string describe_lowering(const Look& chosen, const Look& drawn) {
    std::vector<std::string> parts;
    if (drawn.size != chosen.size)
        parts.push_back(concat("The scene's size was lowered to ", format_size(drawn.size)));
    if (drawn.scale != chosen.scale)
        parts.push_back(concat("The scale was lowered from ", *chosen.scale, " to ", *drawn.scale));
    return parts.empty() ? "" : join(parts, ". ") + ", the largest that fits here";
}

}  // namespace afterglow
