#include "sheet/tiles.hpp"

#include <algorithm>

namespace afterglow {

Image gather_tiles(const Image& picture, const Sheet& sheet, std::span<const int> frames,
                   const FrameGrid& tiles) {
    Image gathered(tiles.size(), Color{0, 0, 0, 0});
    for (int i = 0; i < std::ssize(frames); ++i)
        unpack_frame(picture, sheet.frames[frames[i]], gathered, tiles[i].x, tiles[i].y);
    return gathered;
}

SheetComposer::SheetComposer(const Image& picture, const Sheet& before, const Sheet& after,
                             bool clears)
    : layout_(after), result_(after.size, Color{0, 0, 0, 0}) {
    const int factor = after.size.width / before.size.width;
    const auto has_grown = [factor](const SheetFrame& a, const SheetFrame& b) {
        return b.stored ==
               PixelRect{a.stored.x * factor, a.stored.y * factor, a.stored.size.times(factor)};
    };
    if (after.size != before.size.times(factor) ||
        !std::ranges::equal(before.frames, after.frames, has_grown))
        return;

    extrusion_ = find_extrusion(before, picture) * factor;
    for (int y = 0; y < result_.height() && !clears; ++y) {
        for (int x = 0; x < result_.width(); ++x)
            result_.at(x, y) = picture.at(x / factor, y / factor);
    }
}

void SheetComposer::add(const Image& tiles, Size count, std::span<const int> frames) {
    const FrameGrid cells{{tiles.width() / count.width, tiles.height() / count.height}, count};
    shown_.resize(layout_.frames.size());
    for (int i = 0; i < std::ssize(frames); ++i) {
        repack_frame(tiles, cells[i].x, cells[i].y, layout_.frames[frames[i]], result_);
        shown_[frames[i]] = shown_bounds(tiles, cells[i]);
    }
}

Image SheetComposer::finish() && {
    for (const SheetFrame& frame : layout_.frames) {
        if (extrusion_ > 0 && !frame.stored.empty()) extrude(result_, frame.stored, extrusion_);
    }
    return std::move(result_);
}

}  // namespace afterglow
