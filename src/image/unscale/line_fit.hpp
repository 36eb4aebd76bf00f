// Along one axis, the cells that best explain a line of pixels: a banded least-squares fit.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "image/unscale/art_grid.hpp"

namespace afterglow {

/// Luma, two chromas and alpha, in levels. The first three are weighted by alpha.
using Ycca = float __attribute__((vector_size(16)));

/// What one level of R, G or B adds.
inline constexpr std::array<Ycca, 3> primaries = {Ycca{0.299F, -0.168736F, 0.5F, 0},
                                                  Ycca{0.587F, -0.331264F, -0.418688F, 0},
                                                  Ycca{0.114F, 0.5F, -0.081312F, 0}};

inline Ycca to_ycca(Color color) {
    const Ycca opaque = primaries[0] * float(color.r) + primaries[1] * float(color.g) +
                        primaries[2] * float(color.b) + Ycca{0, 0, 0, 255};
    return opaque * (float(color.a) * (1 / 255.F));
}

/// R, G and B, which may lie outside 0…255.
inline std::array<float, 3> rgb_levels(Ycca value) {
    return {value[0] + 1.402F * value[2], value[0] - 0.344136F * value[1] - 0.714136F * value[2],
            value[0] + 1.772F * value[1]};
}

/// Alpha that is within noise of clear or opaque becomes so.
Color from_ycca(Ycca value);

inline float sum_of(Ycca value) { return value[0] + value[1] + value[2] + value[3]; }

/// The channels that JPEG keeps sharp.
inline float sharp_part(Ycca value) { return value[0] + value[3]; }

enum class Enlargement { nearest, bilinear, bicubic };

/// JPEG may keep one chroma for each pair of pixels. After a crop, pairs may begin at odd pixels.
enum class Chroma { whole, even_pairs, odd_pairs };

/// What was done to the art.
struct Damage {
    Enlargement enlargement = Enlargement::nearest;
    Chroma chroma = Chroma::whole;
};

/// The first pixel of each cell that counts, and the pixel after the last. `steps` says how much
/// each pixel differs from the one before. An edge moves to a strong step close by, since programs
/// round a fractional factor in different ways.
std::vector<int> cell_edges(ArtAxis axis, std::span<const float> steps);

class LineFit {
public:
    /// The most cells that have a say in one pixel.
    static constexpr int band = 4;
    /// The cells at either end that lie beyond those that count, since they too leave a trace.
    static constexpr int spare = 1;

    /// `steps` is as for cell_edges().
    LineFit(ArtAxis axis, std::span<const float> steps, Damage damage);

    /// With the spare ones.
    [[nodiscard]] int cells() const { return static_cast<int>(gram_.size()); }

    using Band = std::array<Ycca, band>;

    /// A pixel as a mix of the cells from `first` on.
    struct Mix {
        int first = 0;
        Band shares{};
    };

    [[nodiscard]] const Mix& mix(int pixel) const { return mixes_[pixel]; }

    /// The right side of the normal equations, which solve() turns into the cells' values.
    void gather(std::span<const Ycca> pixels, std::span<Ycca> sums) const;
    void solve(std::span<Ycca> sums) const;

    /// What a pixel is if the cells have these values.
    [[nodiscard]] Ycca drawn(int pixel, std::span<const Ycca> values) const {
        const auto& [first, shares] = mixes_[pixel];
        Ycca sum{};
        for (int i = 0; i < band; ++i) sum += shares[i] * values[first + i];
        return sum;
    }

    /// The normal equations' entry for two cells that are less than `band` apart.
    [[nodiscard]] Ycca gram(int one, int other) const {
        return gram_[std::max(one, other)][std::abs(one - other)];
    }

private:
    void factorize();

    std::vector<Mix> mixes_;
    /// Row i of each holds the entries (i, i), (i, i − 1)…
    std::vector<Band> gram_;
    std::vector<Band> factors_;
};

}  // namespace afterglow
