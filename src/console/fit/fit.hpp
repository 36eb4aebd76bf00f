// Making any picture one that a machine can show. Every build gives the same bytes.
#pragma once

#include <functional>

#include "console/fit/deal.hpp"
#include "console/fit/merge.hpp"

namespace afterglow {

struct FitOptions {
    CellDither dither;
    /// Colours that the sub-palettes must have. The first is the backdrop, where there is one.
    Palette locked;
    /// For a first result.
    bool quick = false;
    /// How much a seam between cells counts, from 0 to 1.
    float seams = 0;
    /// The sub-palettes to use, one after the other, if they are not to be searched for.
    Palette given;
};

/// The picture is whole cells. Art that is legal already comes through as it is. Only a screen's
/// tiles are then merged unasked, so other art may be left over the budget.
Tiled fit_picture(const Image& image, const ConsoleRequest& request, const FitOptions& options);

// Its steps, which a clip's frames take too.

bool merges_art(const ConsoleRequest& request);
Goal goal_for(const Image& image, const ConsoleRequest& request, const FitOptions& options);
Coloring choose_palettes(const Goal& goal, const FitOptions& options);
/// Each cell takes the one that suits it best. A bitmap's cells have their own colours, and take
/// only the backdrop.
Coloring coloring_with(std::vector<Choice> palettes, const Goal& goal, FitOptions options);
Drawing cut_into_tiles(const Goal& goal, const Coloring& coloring, const CellDither& dither);

/// Merges the tiles at these places of the map down to `budget`, and then by as many more as
/// `excess` says of the whole picture.
void merge_places(Drawing& drawing, std::span<const int> places, int budget,
                  const std::function<int(const Tiled&)>& excess = {});

/// Brings the picture within the request's budget, of which the other places have `taken` so many.
void keep_budget(Drawing& drawing, std::span<const int> places, int taken,
                 const ConsoleRequest& request, bool quick);

}  // namespace afterglow
