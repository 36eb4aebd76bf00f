// A sheet that is described by the size of its frames.
#pragma once

#include "sheet/sheet.hpp"

namespace afterglow {

struct SheetGrid {
    Size frame = {16, 16};
    /// Around the frames, and between them.
    int margin = 0;
    int spacing = 0;
    /// How fast they play.
    int fps = 10;

    bool operator==(const SheetGrid&) const = default;

    /// As many whole frames as lie on a picture of this size.
    [[nodiscard]] FrameGrid cells_on(Size picture) const;
};

/// "WxH[,margin:N][,spacing:N][,fps:N]"
Result<SheetGrid> parse_sheet_grid(std::string_view text);
std::string format_sheet_grid(const SheetGrid& grid);

/// Its tags are "all", "row-N" and "column-N", each without the blank cells at its end. If the
/// frames do not fit the picture, the message has sizes that do.
Result<Sheet> cut_by_grid(const SheetGrid& grid, const Image& picture);

/// The finest grid whose lines run between sprites, if the picture has one and a plain background.
std::optional<SheetGrid> guess_sheet_grid(const Image& picture);

}  // namespace afterglow
