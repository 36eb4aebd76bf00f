#include "export/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/limits.hpp"

namespace afterglow {
namespace {

/// When each frame ends, in milliseconds.
std::vector<int64_t> frame_ends(const Motion& motion, int rounds, std::optional<double> fps) {
    std::vector<int64_t> ends;
    if (fps) {
        const int64_t length = rounds * motion.length_ms();
        const int64_t count = std::max<int64_t>(1, std::llround(length * *fps / 1000));
        for (int64_t i = 1; i <= count; ++i) ends.push_back((2 * length * i + count) / (2 * count));
        return ends;
    }
    for (int round = 0; round < rounds; ++round) {
        for (const int64_t end : motion.ends_ms) ends.push_back(round * motion.length_ms() + end);
    }
    return ends;
}

/// A frame that lasts through several keyframes would miss what they do, so it takes the middle
/// one.
void catch_keyframes(const Look& look, std::span<Moment> moments) {
    std::set<double> places;
    for (const Layer* layer : active_layers(look)) {
        for (const Track& track : layer->tracks) {
            for (const Key& key : track) {
                if (track.size() > 1) places.insert(key.at);
            }
        }
    }
    const double loop = look.loop_length();
    for (Moment& moment : moments) {
        const double start = std::fmod(moment.time, loop) / loop;
        const double end = start + moment.delay_ms / 1000.0 / loop;
        const std::vector within(places.lower_bound(start - 1e-9), places.lower_bound(end - 1e-9));
        if (within.size() < 2) continue;
        // Just after the key, since a step takes its new value there.
        constexpr double tick = 1e-4;
        const double time = moment.time + (within[within.size() / 2] - start) * loop;
        moment.time = std::floor(time / tick + 1) / (1 / tick);
    }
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
    const double steps = span.end == look.loop_length() && is_one_shot(look) ? frames - 1 : frames;
    std::vector<Moment> moments(static_cast<size_t>(frames));
    for (int i = 0; i < frames; ++i) {
        const double time = i == steps ? span.end : span.start + length * i / steps;
        moments[i] = {time, static_cast<int>(start_ms(i + 1) - start_ms(i)), time};
    }
    return moments;
}

Result<std::vector<Moment>> schedule_source(const Look& look, const Motion& motion,
                                            std::optional<double> fps) {
    const double length = motion.length_ms() / 1000.0;
    const bool repeats = motion.cycles && motion.plays == 0 && moves(look);
    const double rounds =
        repeats ? std::max(std::ceil(look.loop_length() / length - 1e-3), 1.0) : 1;
    if (rounds > 1 &&
        rounds * (fps ? length * *fps : motion.ends_ms.size()) > limits::loop_frames) {
        return fail("a loop of ", look.loop_length(), " s is over the limit of ",
                    limits::loop_frames, " frames; shorten it");
    }
    const std::vector<int64_t> ends = frame_ends(motion, static_cast<int>(rounds), fps);
    // Both clocks are rounded to milliseconds, so the same moment may be one earlier on the new
    // one.
    const int64_t lead = fps ? 1 : 0;
    std::vector<Moment> moments;
    int64_t clock = 0;
    for (const int64_t next : ends) {
        moments.push_back({clock / 1000.0, static_cast<int>(next - clock),
                           std::min(clock + lead, ends.back() - 1) / 1000.0});
        clock = next;
    }
    if (moments.size() > 1 && is_one_shot(look) &&
        std::abs(clock - 1000 * look.loop_length()) < 1) {
        const double last = moments.back().time;
        for (Moment& moment : moments) moment.time = moment.time / last * look.loop_length();
    } else {
        catch_keyframes(look, moments);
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
    std::vector<int> delays(moments.size());
    std::ranges::transform(moments, delays.begin(), &Moment::delay_ms);
    const int tick_ms = std::reduce(delays.begin(), delays.end(), 0, std::gcd<int, int>);
    return even_rate(delays).value_or(tick_ms >= 10 ? 1000.0 / tick_ms : 60);
}

}  // namespace afterglow
