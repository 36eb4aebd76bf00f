// Counting a frame's colours, and finding the effect that has made any outside its palette.
#pragma once

#include "app/drawing/frame_queue.hpp"

namespace afterglow {

struct Census {
    int colors = 0;
    /// The first effect after the frame's palette whose result has colours outside that, if the
    /// whole result has.
    SharedDefinition leaves_palette;
};

/// The result comes when the worker has counted. The work ends early if it is let go of, which
/// must be done before the queue goes.
std::shared_ptr<const std::optional<Census>> take_census(const Frame& frame, const Assets& assets,
                                                         FrameQueue& queue, Worker& worker);

}  // namespace afterglow
