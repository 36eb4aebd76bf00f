// Frames of one size, in reading order on one picture.
#pragma once

#include <vector>

#include "core/result.hpp"
#include "image/rect.hpp"

namespace afterglow {

struct Packing {
    /// Frames in each row; 0 chooses a squarish grid.
    int columns = 0;
    /// Clear pixels between the frames, and around them all.
    int padding = 0;
    /// How far each frame's edges are repeated outwards. The padding lies beyond that.
    int extrusion = 0;
};

struct FrameGrid {
    Size frame;
    /// How many lie across and down.
    Size count;
    int margin = 0;
    int spacing = 0;

    [[nodiscard]] PixelRect operator[](int index) const {
        return {margin + index % count.width * (frame.width + spacing),
                margin + index / count.width * (frame.height + spacing), frame};
    }
    /// The picture that just holds them.
    [[nodiscard]] Size size() const {
        return {2 * margin + count.width * (frame.width + spacing) - spacing,
                2 * margin + count.height * (frame.height + spacing) - spacing};
    }
};

/// Fails if the picture would be beyond the limits.
Result<FrameGrid> pack(Size frame, int frames, Packing packing);

/// A picture that is `count` tiles, as those; and the reverse.
std::vector<Image> split_tiles(Image image, Size count);
Image join_tiles(std::vector<Image> tiles, Size count);

}  // namespace afterglow
