// What a GIF or a WebP gives up to fit a size, and in which order.
#pragma once

#include <array>
#include <vector>

#include "image/movie.hpp"

namespace afterglow {

/// What may go, after some quality.
enum class Shrink { either, frames, pixels };
/// Anything but an enumerator's name is `either`.
Shrink shrink_named(std::string_view name);

/// One way to write a movie.
struct Cut {
    Size size;
    /// Those that are kept are evenly spread, and take the others' time.
    int frames = 1;
    Loss loss;
};

/// What is known of the movie.
struct Uncut {
    const MovieCodec* codec = nullptr;
    Cut whole;
    /// The look's cells.
    Size grid;
    double fps = 0;
    /// Whether it is in a few flat colours, which a lossy coder would only smear.
    bool is_art = false;
    Shrink shrink = Shrink::either;
};

/// From the whole to a thumbnail, each a little smaller than the one before. Art goes down by whole
/// scales first, which loses nothing of it. Anything else loses a little quality, then size, and
/// frames only in steps that keep the motion even.
std::vector<Cut> cuts_of(const Uncut& movie);

/// A cut that should take about `share` of the bytes of `cut`, for the gap between two of those.
Cut thinned(const Uncut& movie, Cut cut, double share);

/// "640x360 pixels instead of 1280x720, and quality 70".
std::string describe_cut(const Cut& cut, const Cut& whole);

}  // namespace afterglow
