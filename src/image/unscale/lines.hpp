// A sample of a picture's rows or columns, on which grids are tried.
#pragma once

#include "image/unscale/line_fit.hpp"

namespace afterglow {

class SampledLines {
public:
    enum class Of { rows, columns };

    /// The busiest line of each stripe, so that a small sprite on a wide background is met.
    SampledLines(const Image& image, Of of);

    [[nodiscard]] int length() const { return static_cast<int>(steps_.size()); }

    /// How much each pixel differs from the one before.
    [[nodiscard]] std::span<const float> steps() const { return steps_; }
    /// How far each pixel is from the mean of the two that lie `stride` before and after it.
    [[nodiscard]] std::vector<float> bends(int stride) const;

    struct Fit {
        /// The mean square of what the best cells leave unexplained.
        Ycca misfit{};
        /// The same where there is any, so that a plain background does not thin it.
        Ycca busy_misfit{};
        /// The share of the differences between cells that lies next to a flat stretch.
        float abruptness = 0;
    };

    [[nodiscard]] Fit fit(ArtAxis axis, Damage damage) const;

private:
    std::vector<std::vector<Ycca>> lines_;
    std::vector<float> steps_;
};

/// The square of the difference, summed over R, G, B and A.
inline int squared_step(Color one, Color other) {
    const auto square = [](int value) { return value * value; };
    if (one.a == 0 && other.a == 0) return 0;
    return square(one.r - other.r) + square(one.g - other.g) + square(one.b - other.b) +
           square(one.a - other.a);
}

}  // namespace afterglow
