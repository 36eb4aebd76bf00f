// The frames of an export: when each is rendered, and how long it shows.
#pragma once

#include <span>
#include <vector>

#include "look/look.hpp"

namespace afterglow {

struct Moment {
    double time = 0;
    int delay_ms = 0;  ///< rounded so that the delays add up to the true length
};

inline constexpr double default_fps = 25;
/// Browsers slow down any GIF that is faster.
inline constexpr double fastest_gif_fps = 50;

/// One loop. Its last frame is at the loop's very end if the look arrives, as a fade does;
/// otherwise it is one frame short of that, so that the loop has no seam.
Result<std::vector<Moment>> schedule_loop(const Look& look, double fps);

/// One moment for each frame of a moving source, with the source's own delays. If the source is
/// as long as the loop, a fade arrives on its last frame.
std::vector<Moment> schedule_source(const Look& look, std::span<const int> delays_ms);

}  // namespace afterglow
