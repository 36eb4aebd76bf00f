// How a source moves in time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace afterglow {

/// A stretch of time, in seconds.
struct Span {
    double start = 0;
    double end = 0;
};

struct Motion {
    /// When each frame ends. A still has none, and nor has a camera.
    std::vector<int64_t> ends_ms;
    /// How many times it plays; 0 is for ever.
    int plays = 0;
    /// A camera: whatever the time, it gives what it sees now.
    bool live = false;

    [[nodiscard]] bool moves() const { return live || !ends_ms.empty(); }
    [[nodiscard]] int64_t length_ms() const { return ends_ms.empty() ? 0 : ends_ms.back(); }
    /// The frame that shows at `time`, in seconds. Past its end, it starts again.
    [[nodiscard]] int frame_at(double time) const;
};

/// Each delay must be positive.
Motion motion_of(std::span<const int> delays_ms, int plays = 0);

}  // namespace afterglow
