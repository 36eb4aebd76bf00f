// Measuring rendered scenes, and the arithmetic that says where things should be.
#pragma once

#include <cmath>
#include <functional>
#include <numbers>

#include "support/rendering.hpp"

namespace afterglow {

inline constexpr double degree = std::numbers::pi / 180;

struct Point {
    double x = 0;
    double y = 0;
};

/// A camera in the plane x = 0 that looks along −z and `tilt` radians down, at 640x360.
struct Pinhole {
    double eye_y;
    double eye_z;
    double tilt;
    double view_angle;

    [[nodiscard]] Point project(double x, double y, double z) const {
        const double ahead = (eye_z - z) * std::cos(tilt) + (eye_y - y) * std::sin(tilt);
        const double up = (eye_z - z) * std::sin(tilt) - (eye_y - y) * std::cos(tilt);
        const double focal = 180 / std::tan(view_angle / 2);
        return {320 + focal * x / ahead, 180 - focal * up / ahead};
    }
};

struct Blob {
    double weight = 0;
    Point center;
};

/// The total of `weight` over the pixels, and its centre of mass.
inline Blob blob(Size size, const std::function<double(int x, int y)>& weight) {
    Blob sum;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double mass = weight(x, y);
            sum = {sum.weight + mass,
                   {sum.center.x + mass * (x + 0.5), sum.center.y + mass * (y + 0.5)}};
        }
    }
    return {sum.weight, {sum.center.x / sum.weight, sum.center.y / sum.weight}};
}

inline int levels_apart(Color a, Color b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
}

/// Where two pictures differ, between two rows.
inline Blob difference(const Image& a, const Image& b, int top = 0, int bottom = 1 << 20) {
    return blob(a.size(), [&](int x, int y) {
        return y < top || y >= bottom ? 0 : levels_apart(a.at(x, y), b.at(x, y));
    });
}

inline testing::AssertionResult lies_at(Point actual, Point expected, double pixels) {
    return testing::AssertionResult(std::hypot(actual.x - expected.x, actual.y - expected.y) <=
                                    pixels)
           << actual.x << ", " << actual.y << " should be " << expected.x << ", " << expected.y;
}

}  // namespace afterglow
