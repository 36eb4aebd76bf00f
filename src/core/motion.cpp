#include "core/motion.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace afterglow {

int Motion::frame_at(double time) const {
    constexpr double camera_fps = 30;
    if (live) return static_cast<int>(time * camera_fps);
    if (ends_ms.empty()) return 0;
    const int64_t within = std::llround(1000 * time) % length_ms();
    return static_cast<int>(std::ranges::upper_bound(ends_ms, within) - ends_ms.begin());
}

std::optional<double> even_rate(std::span<const int> delays_ms) {
    if (delays_ms.empty()) return {};
    const auto [shortest, longest] = std::ranges::minmax(delays_ms);
    if (longest - shortest > 1) return {};
    const double length_ms = std::reduce(delays_ms.begin(), delays_ms.end(), 0.0);
    const double count_ms = 1000.0 * std::ssize(delays_ms);
    // Ten frames in 333 ms are 30 a second, and sixty in 2,002 ms are NTSC's 29.97.
    const double whole = std::round(count_ms / length_ms);
    for (const double rate : {whole, whole * 1000 / 1001}) {
        if (rate > 0 && std::abs(count_ms / rate - length_ms) < 1) return rate;
    }
    return count_ms / length_ms;
}

Motion motion_of(std::span<const int> delays_ms, int plays) {
    Motion motion{std::vector<int64_t>(delays_ms.size()), plays};
    std::inclusive_scan(delays_ms.begin(), delays_ms.end(), motion.ends_ms.begin(), std::plus(),
                        int64_t{0});
    motion.rate = even_rate(delays_ms);
    return motion;
}

Tag make_tag(std::string_view name, int first, int last, Direction direction, int repeats) {
    constexpr size_t longest = 100'000;
    Tag tag{std::string(name), {}, repeats};
    const bool bounces = direction >= Direction::ping_pong && last > first;
    int step = direction == Direction::forward || direction == Direction::ping_pong ? 1 : -1;
    int frame = step > 0 ? first : last;
    const uint64_t passes = !bounces ? 1 : repeats > 0 ? repeats : 2;
    const uint64_t count = passes * (last - first) + (bounces && repeats == 0 ? 0 : 1);
    for (; tag.frames.size() < std::min<uint64_t>(count, longest); frame += step) {
        tag.frames.push_back(frame);
        if (frame + step < first || frame + step > last) step = -step;
    }
    if (bounces && repeats > 0) tag.plays = 1;
    return tag;
}

}  // namespace afterglow
