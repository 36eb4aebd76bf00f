// Footage as a look and its source describe it: cut into a sheet's frames, or as it came.
#pragma once

#include <optional>

#include "sheet/atlas.hpp"
#include "sheet/sheet_grid.hpp"
#include "work/footage.hpp"

namespace afterglow {

/// By the atlas, if there is one; or else by the grid; or else not at all.
Result<Footage> slice(const Footage& footage, const std::optional<SheetGrid>& grid,
                      const Atlas* atlas = nullptr);

}  // namespace afterglow
