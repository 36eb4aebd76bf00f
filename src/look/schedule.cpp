#include "look/schedule.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"

namespace afterglow {

Result<std::vector<Moment>> schedule_loop(const Look& look, double fps) {
    const double frames = std::max(1.0, std::round(look.loop * fps));
    if (frames > limits::loop_frames) {
        return fail(look.loop, " s at ", fps, " fps is over the limit of ", limits::loop_frames,
                    " frames; shorten the loop or lower the frame rate");
    }
    const auto start_ms = [&](int i) { return std::lround(1000 * look.loop * i / frames); };
    const bool ends_on_loop = arrives(look);
    const double steps = ends_on_loop ? frames - 1 : frames;
    std::vector<Moment> moments(static_cast<size_t>(frames));
    for (int i = 0; i < frames; ++i) {
        moments[i] = {i == steps ? look.loop : look.loop * i / steps,
                      static_cast<int>(start_ms(i + 1) - start_ms(i))};
    }
    return moments;
}

std::vector<Moment> schedule_source(const Look& look, std::span<const int> delays_ms) {
    std::vector<Moment> moments;
    double length_ms = 0;
    for (const int delay : delays_ms) {
        moments.push_back({length_ms / 1000, delay});
        length_ms += delay;
    }
    if (moments.size() > 1 && arrives(look) && std::abs(length_ms - 1000 * look.loop) < 1) {
        const double last = moments.back().time;
        for (Moment& moment : moments) moment.time = moment.time / last * look.loop;
    }
    return moments;
}

}  // namespace afterglow
