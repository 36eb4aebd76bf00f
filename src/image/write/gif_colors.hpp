// Deciding what a GIF will show for each frame.
#pragma once

#include <optional>

#include "image/image.hpp"
#include "image/write/quantize.hpp"

namespace afterglow {

/// The one colour that a clear pixel has in a GIF.
inline constexpr Color gif_clear{0, 0, 0, 0};

/// The frame with every pixel either opaque or clear black, since GIF has nothing between.
Image without_partial_alpha(Image frame);

class GifColors {
public:
    /// Below a quality of 100 there are fewer colours, and a pixel may stay as it is on screen, or
    /// repeat the one before it, where that is nearly right.
    explicit GifColors(int quality = 100);

    /// A frame without partial alpha, unchanged if it has no more values than fit. Otherwise an
    /// approximation that differs from `screen`, the last result less anything cleared since, by
    /// pixels of at most 255 colours.
    Image reduce(Image frame, const Image& screen);

    [[nodiscard]] bool last_was_exact() const { return last_frame_.empty(); }

private:
    void fit_palette(const Image& frame);
    Image approximate(const Image& frame, const Image& screen);

    int most_colors_;
    /// A squared distance by which a pixel may be further off than the nearest colour.
    int slack_;
    double dither_share_;
    Image last_frame_;
    std::optional<Codebook> palette_;
    /// The palette's error and the frame's mean brightness when the palette was made.
    double first_error_ = 0;
    double first_brightness_ = 0;
};

}  // namespace afterglow
