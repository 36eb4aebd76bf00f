// The frames of a moving export, and the source's frame under each.
#pragma once

#include "look/schedule.hpp"
#include "platform/cli/destination.hpp"

namespace afterglow {

struct Timing {
    std::vector<Moment> moments;
    /// For each moment, the moving source's frame; empty for a still or a scene.
    std::vector<int> source_frames;
};

/// One loop at `fps`, or the whole of a moving source: frame for frame, unless `fps` is given or
/// the format cannot go so fast.
Result<Timing> time_export(const Look& look, std::span<const int> source_delays,
                           OutputFormat format, std::optional<double> fps);

/// The frame of a moving source that shows at `time`, in seconds; past its end it starts again.
int frame_at(std::span<const int> delays, double time);

}  // namespace afterglow
