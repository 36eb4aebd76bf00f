#include "export/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/limits.hpp"

namespace afterglow {
namespace {

/// When each frame ends, from `start` to `end`, in milliseconds.
std::vector<int64_t> frame_ends(const Motion& motion, int64_t start, int64_t end,
                                std::optional<double> fps) {
    std::vector<int64_t> ends;
    if (fps) {
        const int64_t length = end - start;
        const int64_t count = std::max<int64_t>(1, std::llround(length * *fps / 1000));
        for (int64_t i = 1; i < count; ++i)
            ends.push_back(start + (2 * length * i + count) / (2 * count));
    } else {
        ends.assign(std::ranges::upper_bound(motion.ends_ms, start),
                    std::ranges::lower_bound(motion.ends_ms, end));
    }
    ends.push_back(end);
    return ends;
}

}  // namespace

Result<std::vector<Moment>> schedule_loop(const Look& look, Span span, double fps) {
    const double length = span.end - span.start;
    const double frames = std::max(1.0, std::round(length * fps));
    if (frames > limits::loop_frames) {
        return fail(length, " s at ", fps, " fps is over the limit of ", limits::loop_frames,
                    " frames; shorten the loop or lower the frame rate");
    }
    const auto start_ms = [&](int i) { return std::lround(1000 * length * i / frames); };
    const double steps = span.end == look.loop && arrives(look) ? frames - 1 : frames;
    std::vector<Moment> moments(static_cast<size_t>(frames));
    for (int i = 0; i < frames; ++i) {
        const double time = i == steps ? span.end : span.start + length * i / steps;
        moments[i] = {time, static_cast<int>(start_ms(i + 1) - start_ms(i)), time};
    }
    return moments;
}

std::vector<Moment> schedule_source(const Look& look, const Motion& motion, Span span,
                                    std::optional<double> fps) {
    const int64_t start = std::llround(1000 * span.start);
    const int64_t end = std::llround(1000 * span.end);
    // Both clocks are rounded to milliseconds, so the same moment may be one earlier on the new
    // one.
    const int64_t lead = fps ? 1 : 0;
    std::vector<Moment> moments;
    int64_t clock = start;
    for (const int64_t next : frame_ends(motion, start, end, fps)) {
        moments.push_back({clock / 1000.0, static_cast<int>(next - clock),
                           std::min(clock + lead, end - 1) / 1000.0});
        clock = next;
    }
    if (moments.size() > 1 && start == 0 && end == motion.length_ms() && arrives(look) &&
        std::abs(end - 1000 * look.loop) < 1) {
        const double last = moments.back().time;
        for (Moment& moment : moments) moment.time = moment.time / last * look.loop;
    }
    return moments;
}

std::vector<Moment> without_brief_frames(const std::vector<Moment>& moments) {
    const auto hundredths = [](int64_t ms) { return (ms + 5) / 10; };
    std::vector<Moment> kept;
    int64_t clock = 0;
    int64_t shown_until = 0;
    for (const Moment& moment : moments) {
        clock += moment.delay_ms;
        if (hundredths(clock) - hundredths(shown_until) < 2 && &moment != &moments.back()) continue;
        kept.push_back(moment);
        kept.back().delay_ms = static_cast<int>(clock - std::exchange(shown_until, clock));
    }
    return kept;
}

double steady_rate(std::span<const Moment> moments) {
    double length_ms = 0;
    int tick_ms = 0;
    for (const Moment& moment : moments) {
        length_ms += moment.delay_ms;
        tick_ms = std::gcd(tick_ms, moment.delay_ms);
    }
    const auto [shortest, longest] = std::ranges::minmax(moments, {}, &Moment::delay_ms);
    if (longest.delay_ms - shortest.delay_ms > 1) return tick_ms >= 10 ? 1000.0 / tick_ms : 60;
    // Delays are rounded to milliseconds, so ten frames in 333 ms are 30 a second.
    const double count_ms = 1000.0 * std::ssize(moments);
    const double whole = std::round(count_ms / length_ms);
    return whole > 0 && std::abs(count_ms / whole - length_ms) < 1 ? whole : count_ms / length_ms;
}

}  // namespace afterglow
