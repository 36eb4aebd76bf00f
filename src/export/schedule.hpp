// The frames of a moving export: when each is rendered, and how long it shows.
#pragma once

#include <vector>

#include "core/motion.hpp"
#include "look/look.hpp"

namespace afterglow {

struct Moment {
    double time = 0;
    int delay_ms = 0;  ///< rounded so that the delays add up to the true length
    /// Which frame of a moving source lies under it.
    double source_time = 0;
};

inline constexpr double default_fps = 25;
/// Browsers slow down any GIF that is faster.
inline constexpr double fastest_gif_fps = 50;

/// Evenly spaced moments. The last one is at the loop's very end if the span ends there and the
/// look is a one-shot, as a fade is; otherwise it is one frame short of the end, so that a loop has
/// no seam.
Result<std::vector<Moment>> schedule_loop(const Look& look, Span span, double fps);

/// A moment for each frame of a moving source, with the source's own delays; or at `fps`, if that
/// is given. A sprite's endless cycle goes round until the look has too. If all that is as long as
/// the loop, a fade ends on its last frame.
Result<std::vector<Moment>> schedule_source(const Look& look, const Motion& motion,
                                            std::optional<double> fps);

/// A GIF cannot show a frame for less than 20 ms, so such a frame gives its time to the next.
std::vector<Moment> without_brief_frames(const std::vector<Moment>& moments);

/// Frames a second for a video: one for each moment if they are evenly spaced, and otherwise enough
/// that repeating frames gives each its delay.
double steady_rate(std::span<const Moment> moments);

}  // namespace afterglow
