#include "platform/cli/timing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace afterglow {
namespace {

std::vector<int64_t> end_times(std::span<const int> delays) {
    std::vector<int64_t> ends(delays.size());
    std::inclusive_scan(delays.begin(), delays.end(), ends.begin(), std::plus(), int64_t{0});
    return ends;
}

int frame_under(const std::vector<int64_t>& ends, int64_t time_ms) {
    return static_cast<int>(std::ranges::upper_bound(ends, time_ms % ends.back()) - ends.begin());
}

/// Delays at a steady rate that add up to `length_ms`.
std::vector<int> even_delays(int64_t length_ms, double fps) {
    const int64_t count =
        std::max<int64_t>(1, std::llround(static_cast<double>(length_ms) * fps / 1000));
    const auto start = [&](int64_t i) { return (2 * length_ms * i + count) / (2 * count); };
    std::vector<int> delays(count);
    for (int64_t i = 0; i < count; ++i) delays[i] = static_cast<int>(start(i + 1) - start(i));
    return delays;
}

}  // namespace

Result<Timing> time_export(const Look& look, std::span<const int> source_delays,
                           OutputFormat format, std::optional<double> fps) {
    const double fastest = format == OutputFormat::gif ? fastest_gif_fps : INFINITY;
    if (source_delays.empty()) {
        TRY(auto moments, schedule_loop(look, std::min(fps.value_or(default_fps), fastest)));
        return Timing{std::move(moments)};
    }
    const std::vector<int64_t> ends = end_times(source_delays);
    const double source_fps = 1000.0 * std::ssize(ends) / static_cast<double>(ends.back());
    std::vector<int> delays(source_delays.begin(), source_delays.end());
    const bool resampled = fps || source_fps > fastest;
    if (resampled) delays = even_delays(ends.back(), std::min(fps.value_or(fastest), fastest));

    Timing timing{schedule_source(look, delays)};
    // Both clocks are rounded to milliseconds, so the same moment may be one earlier on the new
    // one.
    int64_t start_ms = resampled ? 1 : 0;
    for (const int delay : delays) {
        timing.source_frames.push_back(frame_under(ends, start_ms));
        start_ms += delay;
    }
    return timing;
}

int frame_at(std::span<const int> delays, double time) {
    return frame_under(end_times(delays), std::llround(1000 * time));
}

}  // namespace afterglow
