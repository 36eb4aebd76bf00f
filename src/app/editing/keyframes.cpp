#include "app/editing/keyframes.hpp"

#include <algorithm>
#include <cmath>

namespace afterglow {
namespace {

/// Keys sit on hundredths of the loop, which keeps links short.
constexpr double places = 100;

double snapped(double phase) { return std::round(std::clamp(phase, 0.0, 1.0) * places) / places; }

void put(Track& track, Value value, double phase) {
    if (const auto key = key_at(track, phase)) {
        track[*key].value = std::move(value);
        return;
    }
    const double at = snapped(phase);
    track.insert(std::ranges::upper_bound(track, at, {}, &Key::at), {std::move(value), at});
}

}  // namespace

std::optional<size_t> key_at(const Track& track, double phase) {
    const auto found =
        std::ranges::find(track, snapped(phase), [](const Key& key) { return snapped(key.at); });
    if (track.size() == 1 || found == track.end()) return {};
    return found - track.begin();
}

Track with_value(Track track, Value value, double phase) {
    if (track.size() == 1) return {{std::move(value)}};
    put(track, std::move(value), phase);
    return track;
}

Track with_key(const Param& param, Track track, double phase) {
    if (track.size() == 1) track.push_back({track[0].value, 1});
    if (key_at(track, phase)) return track;
    Value value = evaluate(param, track, phase);
    if (auto* number = std::get_if<double>(&value))
        *number = std::clamp(std::round(*number * 1e4) / 1e4, param.min, param.max);
    put(track, std::move(value), phase);
    return track;
}

Track without_key(Track track, size_t key) {
    track.erase(track.begin() + static_cast<ptrdiff_t>(key));
    track.back().ease = Ease::linear;
    if (track.size() == 1) track[0].at = 0;
    return track;
}

Track with_key_moved(Track track, size_t key, double phase) {
    const double earliest = key > 0 ? track[key - 1].at : 0;
    const double latest = key + 1 < track.size() ? track[key + 1].at : 1;
    track[key].at = std::clamp(snapped(phase), earliest, latest);
    return track;
}

Track fade_track(Fade fade) {
    if (fade == Fade::in) return {{0.0, 0.05}, {1.0, 0.6}};
    if (fade == Fade::out) return {{1.0, 0.35}, {0.0, 0.9}};
    return {{0.0, 0.03}, {1.0, 0.33}, {1.0, 0.67}, {0.0, 0.97}};
}

}  // namespace afterglow
