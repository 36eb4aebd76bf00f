// The few colours that noisy measurements of many cells are scattered around.
#pragma once

#include "image/unscale/line_fit.hpp"

namespace afterglow {

class Clusters {
public:
    struct Point {
        Ycca place{};
        float weight = 0;
    };

    /// `spread` is how far a measurement strays in each channel. Colours are merged if they are too
    /// near to be told apart, or too many. There must be a point, and weights are above 0.
    Clusters(std::span<const Point> points, Ycca spread);

    /// The colour that most likely gave this measurement.
    [[nodiscard]] Ycca nearest(Ycca value) const {
        return centers_[find(value / spread_)].place * spread_;
    }

private:
    [[nodiscard]] std::vector<Point> binned(std::span<const Point> points) const;
    [[nodiscard]] size_t find(Ycca place) const;
    bool seed(std::span<const Point> bins);
    void settle(std::span<const Point> bins);
    void drop_strays();

    Ycca spread_;
    /// In units of the spread, by rising luma.
    std::vector<Point> centers_;
};

}  // namespace afterglow
