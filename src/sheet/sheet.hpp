// A sprite sheet: where each frame lies on one picture, and which frames make an animation.
#pragma once

#include <memory>

#include "core/motion.hpp"
#include "image/packing.hpp"

namespace afterglow {

struct SheetFrame {
    /// Where its pixels lie on the sheet.
    PixelRect stored;
    /// The whole frame, upright.
    Size size;
    /// Where the stored pixels belong in that, if its clear border was trimmed.
    int x = 0;
    int y = 0;
    /// Whether they are stored a quarter turn clockwise.
    bool rotated = false;
    int duration_ms = 100;
    /// Which frame of the sheet's JSON it was made from, if that is not the one in its own place.
    std::optional<int> origin;

    /// The part of the whole frame that is stored.
    [[nodiscard]] PixelRect kept() const {
        return {x, y, rotated ? Size{stored.size.height, stored.size.width} : stored.size};
    }
};

struct Sheet {
    Size size;
    std::vector<SheetFrame> frames;
    std::vector<Tag> tags;
    /// Set if the frames are these cells, whole and in order.
    std::optional<FrameGrid> cells;
    /// The JSON that it was read from, if it is an atlas.
    std::shared_ptr<const std::string> json;
    /// The clear pixels that each frame has been given all round since, before it was enlarged.
    int padding = 0;
    /// Whether the frames' durations are only a guess.
    bool untimed = false;
    /// What was amiss in its description, and has been put up with.
    std::vector<std::string> remarks;

    /// For a picture whose last pixels have been cropped from its frames.
    void extend_to(Size needed);
    /// A size that holds any one frame.
    [[nodiscard]] Size frame_size() const;
    [[nodiscard]] bool is_trimmed() const;
    /// Whether the picture is its frames side by side, and nothing else.
    [[nodiscard]] bool is_tiled() const;
};

using SharedSheet = std::shared_ptr<const Sheet>;

/// The first `count` of these cells.
Sheet sheet_of_cells(FrameGrid cells, int count);

/// The picture at the sheet's size. What it lacks is clear, or repeats an opaque picture's edge.
Image filled_out(const Image& picture, Size size);

/// Where the frames go once each has become `sizes[i]`. If all have grown by one whole factor, it
/// is the same layout at that scale; otherwise a grid.
Result<Sheet> lay_out(const Sheet& sheet, std::span<const Size> sizes);

/// The sheet with each trimmed frame grown to hold `shown[i]`, and packed anew if any has.
Result<Sheet> grow_frames(Sheet sheet, std::span<const PixelRect> shown);

/// Around the pixels in `rect` that are not clear, from its corner.
PixelRect shown_bounds(const Image& image, PixelRect rect);

/// Copies the frame, upright, to (x, y). What was trimmed from it is left as it is.
void unpack_frame(const Image& picture, const SheetFrame& frame, Image& into, int x, int y);

/// The reverse, from the whole frame at (x, y).
void repack_frame(const Image& from, int x, int y, const SheetFrame& frame, Image& picture);

/// How far the sheet repeats its frames' edges into the gaps between them.
int find_extrusion(const Sheet& sheet, const Image& picture);

}  // namespace afterglow
