// A sheet's frames as tiles that touch, and the way back.
#pragma once

#include <span>

#include "sheet/sheet.hpp"

namespace afterglow {

/// These frames of the sheet, whole and upright, in `tiles`.
Image gather_tiles(const Image& picture, const Sheet& sheet, std::span<const int> frames,
                   const FrameGrid& tiles);

/// Builds the sheet that a look makes of another.
class SheetComposer {
public:
    /// What lay between the frames stays, if the layout does, unless the look clears pixels.
    SheetComposer(const Image& picture, const Sheet& before, const Sheet& after, bool clears);

    /// `tiles` holds these frames' results, `count` across and down.
    void add(const Image& tiles, Size count, std::span<const int> frames);
    /// For each frame, what shows of it, trimming apart.
    [[nodiscard]] const std::vector<PixelRect>& shown() const { return shown_; }
    Image finish() &&;

private:
    const Sheet& layout_;
    Image result_;
    int extrusion_ = 0;
    std::vector<PixelRect> shown_;
};

}  // namespace afterglow
