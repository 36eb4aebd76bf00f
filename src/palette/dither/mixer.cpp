#include "palette/dither/mixer.hpp"

#include <algorithm>

// Each entry becomes a point in four dimensions: its offset from the colour, and a height that
// grows with the square of that offset. The point of their convex hull nearest to the origin then
// has both a small error and low-contrast parts. Wolfe's algorithm finds it ("Finding the nearest
// point in a polytope", 1976).

namespace afterglow {
namespace {

/// Contrast weighs 2 × floor × curve against error: enough to decide between equal means, and to
/// move a mean by a level at most.
constexpr double height_floor = 0.25;
constexpr double height_curve = 0.003;

constexpr double least_gain = 1e-11;
constexpr int most_rounds = 64;

struct Point {
    double x, y, z, w;

    Point operator-(const Point& p) const { return {x - p.x, y - p.y, z - p.z, w - p.w}; }
    Point operator+(const Point& p) const { return {x + p.x, y + p.y, z + p.z, w + p.w}; }
    Point operator*(double k) const { return {x * k, y * k, z * k, w * k}; }
};

double dot(const Point& p, const Point& q) { return p.x * q.x + p.y * q.y + p.z * q.z + p.w * q.w; }

Point lifted(Opponent entry, Opponent target) {
    const double x = double{entry.lightness} - target.lightness;
    const double y = double{entry.a} - target.a;
    const double z = double{entry.b} - target.b;
    return {x, y, z, height_floor + height_curve * (x * x + y * y + z * z)};
}

using Corners = std::array<Point, 5>;
using Shares = std::array<double, 5>;

/// The shares, perhaps negative, of the point nearest to the origin on the line, plane or space
/// through the corners: least squares by Gram–Schmidt.
Shares nearest_on_flat(const Corners& corners, int count) {
    Corners axes;
    std::array<Shares, 5> overlap;
    Shares inverse_length;
    Shares shares{};
    for (int i = 1; i < count; ++i) {
        axes[i] = corners[i] - corners[0];
        for (int j = 1; j < i; ++j) {
            overlap[i][j] = dot(axes[i], axes[j]) * inverse_length[j];
            axes[i] = axes[i] - axes[j] * overlap[i][j];
        }
        const double length = dot(axes[i], axes[i]);
        inverse_length[i] = length > 1e-24 ? 1 / length : 0;
        shares[i] = -dot(corners[0], axes[i]) * inverse_length[i];
    }
    shares[0] = 1;
    for (int i = count - 1; i > 0; --i) {
        for (int j = 1; j < i; ++j) shares[j] -= overlap[i][j] * shares[i];
        shares[0] -= shares[i];
    }
    return shares;
}

/// Moves the mix to the best one of its own entries, dropping each whose share runs out.
void settle(Mix& mix, Corners& corners) {
    while (true) {
        const Shares goal = nearest_on_flat(corners, mix.count);
        int spent = -1;
        double stride = 2;
        for (int i = 0; i < mix.count; ++i) {
            if (goal[i] > 0) continue;
            const double until = mix.shares[i] > 0 ? mix.shares[i] / (mix.shares[i] - goal[i]) : 0;
            if (until < stride) {
                stride = until;
                spent = i;
            }
        }
        if (spent < 0) {
            mix.shares = goal;
            return;
        }
        for (int i = 0; i < mix.count; ++i) mix.shares[i] += (goal[i] - mix.shares[i]) * stride;
        const int last = --mix.count;
        mix.entries[spent] = mix.entries[last];
        mix.shares[spent] = mix.shares[last];
        corners[spent] = corners[last];
    }
}

/// Whether each step from dark to light changes the brightness more than the hue.
bool is_ramp(std::vector<Opponent> points) {
    std::ranges::sort(points, {}, &Opponent::lightness);
    const auto turns = [](Opponent p, Opponent q) {
        return distance_squared(p, q) >
               2 * (p.lightness - q.lightness) * (p.lightness - q.lightness);
    };
    return std::ranges::adjacent_find(points, turns) == points.end();
}

}  // namespace

Mixer::Mixer(std::span<const Color> palette, Light light) : light_(light) {
    for (const Color color : palette) {
        all_.push_back(points_.size());
        points_.push_back(to_luma_chroma(color, light));
    }
    if (is_ramp(points_)) {
        for (Opponent& point : points_) point = {point.lightness};
        ramp_ = true;
    }
}

Mix Mixer::mix(Color color, Mix mix, std::span<const uint8_t> candidates) const {
    Opponent target = to_luma_chroma(color, light_);
    if (ramp_) target = {target.lightness};
    Corners corners;
    for (int i = 0; i < mix.count; ++i) corners[i] = lifted(points_[mix.entries[i]], target);

    // Five corners never outlast settle(): their flat holds the origin, and their hull does not.
    settle(mix, corners);
    for (int round = 0; round < most_rounds; ++round) {
        Point mean{};
        for (int i = 0; i < mix.count; ++i) mean = mean + corners[i] * mix.shares[i];
        double least = dot(mean, mean) - least_gain;
        int best = -1;
        for (const uint8_t entry : candidates) {
            const double along = dot(mean, lifted(points_[entry], target));
            if (along < least) {
                least = along;
                best = entry;
            }
        }
        if (best < 0) break;
        mix.entries[mix.count] = best;
        mix.shares[mix.count] = 0;
        corners[mix.count++] = lifted(points_[best], target);
        settle(mix, corners);
    }
    return mix;
}

}  // namespace afterglow
