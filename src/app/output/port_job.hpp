// Drawing what a port needs, for the page and the command line alike.
#pragma once

#include "app/drawing/frame_queue.hpp"
#include "port/port.hpp"

namespace afterglow {

struct PortOrder {
    const PortTarget* target = nullptr;
    FitRequest fit;
    /// Whether the demo shows the user's picture, and not the sample.
    bool includes_picture = false;
    /// For the README: the site's, or empty.
    std::string address;
    /// Whether tiles are of the look's time alone, and not of every frame.
    bool is_one_moment = false;
};

/// Gives a request without further palettes. What the look has measured on the user's picture is
/// built in. Without one there is nothing to go by, so tones are measured on the game's frames.
void prepare_port(FrameQueue& queue, PortOrder order,
                  std::function<void(Result<PortRequest>)> receiver);

}  // namespace afterglow
