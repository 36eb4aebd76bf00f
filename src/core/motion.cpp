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

Motion motion_of(std::span<const int> delays_ms, int plays) {
    Motion motion{std::vector<int64_t>(delays_ms.size()), plays};
    std::inclusive_scan(delays_ms.begin(), delays_ms.end(), motion.ends_ms.begin(), std::plus(),
                        int64_t{0});
    return motion;
}

}  // namespace afterglow
