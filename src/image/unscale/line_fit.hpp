// Along one axis, the cells that best explain a line of pixels: a banded least-squares fit.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "image/unscale/art_grid.hpp"

namespace afterglow {

/// Luma, two chromas and alpha, in levels. The first three are weighted by alpha.
using Ycca = float __attribute__((vector_size(16)));

Ycca to_ycca(Color color);
Color from_ycca(Ycca value);

inline float sum_of(Ycca value) { return value[0] + value[1] + value[2] + value[3]; }

/// What was done to the art.
struct Damage {
    /// Bilinear enlargement, and not nearest.
    bool smooth = false;
    /// JPEG's chroma at half the resolution.
    bool soft_chroma = false;
};

class LineFit {
public:
    /// The most cells that have a say in one pixel.
    static constexpr int band = 4;
    /// The cells at either end that lie beyond those that count, since they too leave a trace.
    static constexpr int spare = 1;

    LineFit(ArtAxis axis, int length, Damage damage);

    /// With the spare ones.
    [[nodiscard]] int cells() const { return static_cast<int>(gram_.size()); }

    /// The right side of the normal equations, which solve() turns into the cells' values.
    void gather(std::span<const Ycca> pixels, std::span<Ycca> sums) const;
    void solve(std::span<Ycca> sums) const;

    /// The mean square of what the best cells leave unexplained.
    [[nodiscard]] Ycca misfit(std::span<const Ycca> pixels) const;

    /// The normal equations' entry for two cells that are less than `band` apart.
    [[nodiscard]] Ycca gram(int one, int other) const {
        return gram_[std::max(one, other)][std::abs(one - other)];
    }

private:
    using Band = std::array<Ycca, band>;

    struct Pixel {
        int first = 0;
        /// Of the cells from `first` on.
        Band shares{};
        /// 0 where it cannot be told to which cell the pixel belongs.
        Ycca trust{};
    };

    void factorize();

    std::vector<Pixel> pixels_;
    /// Row i of each holds the entries (i, i), (i, i − 1)…
    std::vector<Band> gram_;
    std::vector<Band> factors_;
};

}  // namespace afterglow
