// Cutting a picture into as few tiles as can be found, once its sub-palettes are known. Two cells
// share a tile only if their colours have the same entries, so the order of those is sought too.
#pragma once

#include "console/inked.hpp"
#include "console/packing.hpp"

namespace afterglow {

/// `needs` are each cell's colours but the backdrop. One that lies in none of `palettes` gets a
/// sub-palette of its own, after those.
Tiled arrange_tiles(const Inked& inked, const ConsoleRequest& request,
                    std::span<const ColorSet> needs, std::span<const ColorSet> palettes,
                    std::optional<int> backdrop);

}  // namespace afterglow
