#include "app/drawn_look.hpp"

#include "look/link.hpp"
#include "render/frame_source.hpp"
#include "work/found_grid.hpp"

namespace afterglow {

Look drawn_look(const Document& document, const Footage& source, int largest_side,
                const std::optional<ArtGrid>& found) {
    Look look = document.look;
    if (!look.scene && grid_seeker(look))
        look.found_grid = grid_on_frames(found, source, largest_side);
    if (look.scene) look.size = fit_within(look.size, {largest_side, largest_side});
    const SourceFacts facts = source_facts(look, source, largest_side);

    if (!look.scene && source.sheet()) suit_to_sheet(look);
    if (document.source.sets_loop && !look.scene) follow_length(look, source.motion());
    if (!look.scale) return look;

    int scale = *std::exchange(look.scale, 1);
    for (const double time : grid_times(look)) {
        const auto plan = make_plan(look, facts.size, time, {.largest_side = largest_side});
        if (plan) scale = std::min(scale, largest_scale(plan->grid, largest_side));
        if (facts.sheet && source.is_whole_sheet())
            scale = std::min(scale, std::max(largest_scale(facts.sheet->size, largest_side), 1));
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
