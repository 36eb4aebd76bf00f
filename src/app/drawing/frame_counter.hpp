// Frames per second: the frames drawn, divided by the real time that has passed.
#pragma once

#include <optional>

namespace afterglow {

class FrameCounter {
public:
    /// Notes that a frame of the picture was drawn at `now`, in seconds.
    void count(double now) {
        if (idle(now)) {
            since_ = now;
            frames_ = 0;
            rate_.reset();
        } else {
            ++frames_;
        }
        last_ = now;
        if (now - since_ < period) return;
        rate_ = frames_ / (now - since_);
        since_ = now;
        frames_ = 0;
    }

    /// Notes that there is nothing more to draw.
    void rest() { last_.reset(); }

    /// Updated once a second. Nothing while idle, or in the first second.
    [[nodiscard]] std::optional<double> rate(double now) const {
        return idle(now) ? std::nullopt : rate_;
    }

    [[nodiscard]] bool idle(double now) const { return !last_ || now - *last_ > longest_gap; }

private:
    static constexpr double period = 1;
    /// A longer gap is a hidden tab, not a slow frame.
    static constexpr double longest_gap = 10;

    std::optional<double> last_;
    double since_ = 0;
    int frames_ = 0;
    std::optional<double> rate_;
};

}  // namespace afterglow
