// How a source moves in time.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace afterglow {

/// A stretch of time, in seconds.
struct Span {
    double start = 0;
    double end = 0;
};

/// The same, with either end left open.
struct TimeRange {
    std::optional<double> start;
    std::optional<double> end;

    bool operator==(const TimeRange&) const = default;
};

/// One named animation among a source's frames.
struct Tag {
    std::string name;
    /// In the order in which they play; at least one.
    std::vector<int> frames;
    /// 0 is for ever.
    int plays = 0;
};

struct Motion {
    /// When each frame ends. A still has none, and nor has a camera.
    std::vector<int64_t> ends_ms;
    /// How many times it plays; 0 is for ever.
    int plays = 0;
    /// A camera: whatever the time, it gives what it sees now.
    bool live = false;
    std::vector<Tag> tags;
    /// A sprite's animation, which goes round again to fill a longer loop.
    bool cycles = false;
    /// Its frames have no durations of their own, so an export's rate sets its speed.
    bool untimed = false;
    /// Frames a second, if those of its file are evenly spaced.
    std::optional<double> rate;
    /// Where in its file it starts.
    int64_t start_ms = 0;

    [[nodiscard]] bool moves() const { return live || !ends_ms.empty(); }
    [[nodiscard]] int64_t length_ms() const { return ends_ms.empty() ? 0 : ends_ms.back(); }
    /// The frame that shows at `time`, in seconds. Past its end, it starts again.
    [[nodiscard]] int frame_at(double time) const;
};

/// Frames a second, if the delays differ by no more than their rounding to milliseconds.
std::optional<double> even_rate(std::span<const int> delays_ms);

/// Each delay must be positive.
Motion motion_of(std::span<const int> delays_ms, int plays = 0);

/// In the order in which Aseprite numbers them.
enum class Direction { forward, reverse, ping_pong, ping_pong_reverse };

/// A pass in each direction counts as one repeat, and the frame at which it turns shows once.
Tag make_tag(std::string_view name, int first, int last, Direction direction, int repeats);

}  // namespace afterglow
