// What a file says about its picture, read and checked before any pixel is decoded.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/motion.hpp"
#include "image/decode.hpp"
#include "image/format.hpp"
#include "image/rect.hpp"

namespace afterglow {

/// What becomes of a patch's rectangle before the next patch is drawn.
enum class Disposal { keep, clear, restore };

/// One frame, as GIF, WebP and APNG all store it: a rectangle of pixels to draw on a canvas.
struct Patch {
    /// Within the canvas.
    PixelRect rect;
    /// Gives pixels of the rectangle's size. It points into the file.
    std::function<Result<Image>()> decode;
    /// Whether the pixels go over the canvas's, or replace them.
    bool blend = false;
    Disposal disposal = Disposal::keep;
    int delay_ms = 0;
};

struct Outline {
    /// As stored, before turning upright.
    Size size;
    /// A still picture is one patch.
    std::vector<Patch> patches;
    /// How many times an animation plays; 0 is for ever.
    int plays = 0;
    std::vector<Tag> tags;
    /// Otherwise a very short delay counts as browsers count it.
    bool exact_delays = false;
    /// The most memory that decoding holds for each pixel, the result included.
    int bytes_per_pixel = 8;
    /// As in EXIF: 1 is upright.
    int orientation = 1;
    /// An ICC profile, or empty.
    Bytes profile;
    std::string link;
};

/// Reads any format's outline, and refuses what is beyond the limits or the budget.
Result<Outline> read_outline(ByteView file, DecodeOptions options);

/// The size that a header claims, if it is within the limits.
Result<Size> checked_size(int64_t width, int64_t height);

/// Fails once there are so many patches that their list alone is a burden.
Result<> add_patch(Outline& outline, Patch patch);

}  // namespace afterglow
