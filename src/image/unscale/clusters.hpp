// The few colours that noisy measurements of many cells are scattered around.
#pragma once

#include "image/unscale/line_fit.hpp"

namespace afterglow {

/// How far a cell of this size strays in each channel, from the noise of the picture's pixels.
Ycca cell_spread(float noise, double size, Damage damage);

class Clusters {
public:
    /// At most 256; more noise, or more colours than that, merges near ones.
    Clusters(std::span<const Ycca> values, Ycca spread);

    [[nodiscard]] Ycca nearest(Ycca value) const {
        return centers_[find(value / spread_)].place * spread_;
    }

private:
    /// In units of the spread.
    struct Center {
        Ycca place{};
        float weight = 0;
    };

    [[nodiscard]] size_t find(Ycca place) const;
    bool seed(std::span<const Center> bins);
    void settle(std::span<const Center> bins);
    bool drop_one_stray();

    Ycca spread_;
    std::vector<Center> centers_;
};

}  // namespace afterglow
