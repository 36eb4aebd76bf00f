// Composing an animation's patches into frames, as browsers do.
#pragma once

#include "image/read/outline.hpp"

namespace afterglow {

class Canvas {
public:
    /// Draws patches up to `index`, from where the last call stopped if that is the shortest way.
    /// Every call must be given the same outline.
    Result<> seek(const Outline& outline, int index);

    Image& image() { return image_; }

private:
    Result<> draw_next(const Outline& outline);

    Image image_;
    /// What the last patch covered, if it is to be restored.
    Image saved_;
    /// The last patch drawn. With an empty image, the next is drawn on a clear canvas.
    int index_ = -1;
};

}  // namespace afterglow
