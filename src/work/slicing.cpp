#include "work/slicing.hpp"

namespace afterglow {

Result<Footage> slice(const Footage& footage, const std::optional<SheetGrid>& grid,
                      const Atlas* atlas) {
    if (!footage || (!grid && !atlas)) return footage;
    if (footage.motion().moves())
        return fail("it has frames of its own, so it cannot be cut as a sheet; leave that out");
    const Image& picture = *footage.first().image;
    TRY(Sheet sheet, atlas ? cut_by_atlas(*atlas, picture.size()) : cut_by_grid(*grid, picture));
    return footage.sliced(std::make_shared<Sheet>(std::move(sheet)));
}

}  // namespace afterglow
