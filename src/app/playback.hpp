// The playhead.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

namespace afterglow {

class Playback {
public:
    /// Moves on to `now`, in seconds on any clock. While nothing moves, the playhead waits.
    void tick(double now, bool anything_moves, double loop) {
        const bool runs = playing_ && anything_moves;
        if (runs && last_tick_) time_ += std::max(now - *last_tick_, 0.0);
        if (runs && time_ > longest_run) wrap(loop);
        last_tick_ = runs ? std::optional(now) : std::nullopt;
    }

    void play() {
        playing_ = true;
        chosen_ = false;
    }

    /// Stops at a moment that the user chose, which goes into the link.
    void pause_at(double time) {
        hold();
        chosen_ = true;
        time_ = time;
    }
    void pause() {
        if (playing_) pause_at(time());
    }

    /// Stops without touching the link, for people who prefer reduced motion.
    void hold() { playing_ = false; }

    void rewind() { time_ = 0; }
    void wrap(double loop) { time_ = std::fmod(time_, loop); }

    [[nodiscard]] bool playing() const { return playing_; }

    /// While playing, in whole milliseconds, so that the link to any frame is short.
    [[nodiscard]] double time() const { return playing_ ? std::round(time_ * 1000) / 1000 : time_; }

    [[nodiscard]] std::optional<double> chosen_time() const {
        return chosen_ ? std::optional(time_) : std::nullopt;
    }

private:
    /// Shaders get the time as a float, which grows coarse.
    static constexpr double longest_run = 3600;

    double time_ = 0;
    std::optional<double> last_tick_;
    bool playing_ = true;
    bool chosen_ = false;
};

}  // namespace afterglow
