#include "image/unscale/line_fit.hpp"

#include <algorithm>

namespace afterglow {
namespace {

/// Each pixel's place among the cells: 2.25 is three parts of cell 2 and one of cell 3.
std::vector<double> places_of(ArtAxis axis, std::span<const float> steps, Enlargement enlargement) {
    std::vector<double> places(steps.size());
    if (enlargement != Enlargement::nearest) {
        const double origin = axis.start() + (0.5 - LineFit::spare) * axis.size;
        for (size_t x = 0; x < places.size(); ++x)
            places[x] = (static_cast<double>(x) + 0.5 - origin) / axis.size;
        return places;
    }
    const std::vector<int> edges = cell_edges(axis, steps);
    int passed = 0;
    for (int x = 0; x < std::ssize(places); ++x) {
        while (passed < std::ssize(edges) && edges[passed] <= x) ++passed;
        places[x] = passed - 1 + LineFit::spare;
    }
    return places;
}

/// The shares of four cells in a place that is `t` of the way from the second to the third.
std::array<float, 4> taps_at(float t, Enlargement enlargement) {
    const float s = 1 - t;
    if (enlargement != Enlargement::bicubic) return {0, s, t, 0};
    // Catmull-Rom.
    return {-t * s * s / 2, 1 + t * t * (1.5F * t - 2.5F), 1 + s * s * (1.5F * s - 2.5F),
            -s * t * t / 2};
}

}  // namespace

Color from_ycca(Ycca value) {
    constexpr float noise = 3;
    if (value[3] < noise) return {0, 0, 0, 0};
    const uint8_t alpha = value[3] > 255 - noise ? 255 : to_byte(value[3] / 255);
    const auto [red, green, blue] = rgb_levels(value / value[3]);
    return {to_byte(red), to_byte(green), to_byte(blue), alpha};
}

std::vector<int> cell_edges(ArtAxis axis, std::span<const float> steps) {
    const int length = static_cast<int>(steps.size());
    const double reach = std::min(std::max(0.9, axis.size / 4), axis.size / 2);
    const double start = axis.start();
    std::vector<int> edges(axis.count(length) + 1);
    for (int i = 0; i < std::ssize(edges); ++i) {
        const double place = start + i * axis.size;
        edges[i] = std::clamp(static_cast<int>(std::floor(place + 0.5)), 0, length);
        if (edges[i] == 0 || edges[i] == length) continue;
        double strongest = 0;
        for (int x = std::max(static_cast<int>(std::ceil(place - reach)), 1);
             x < place + reach && x < length; ++x) {
            const double strength = steps[x] * (1.5 * reach - std::abs(x - place));
            if (strength > strongest) std::tie(strongest, edges[i]) = std::pair(strength, x);
        }
    }
    return edges;
}

LineFit::LineFit(ArtAxis axis, std::span<const float> steps, Damage damage)
    : mixes_(steps.size()),
      gram_(std::max(axis.count(static_cast<int>(steps.size())) + 2 * spare, band)) {
    const std::vector<double> places = places_of(axis, steps, damage.enlargement);
    const int length = static_cast<int>(steps.size());
    for (int x = 0; x < length; ++x) {
        Mix& mix = mixes_[x];
        mix.first = std::clamp(static_cast<int>(places[x]) - 1, 0, cells() - band);
        const auto add = [&](int pixel, Ycca share) {
            const double place = places[std::clamp(pixel, 0, length - 1)] - mix.first;
            const double before = std::floor(place);
            int cell = static_cast<int>(before) - 1;
            for (const float tap : taps_at(static_cast<float>(place - before), damage.enlargement))
                mix.shares[std::clamp(cell++, 0, band - 1)] += share * tap;
        };
        if (damage.chroma == Chroma::whole) {
            add(x, Ycca{1, 1, 1, 1});
        } else {
            // Decoders mix three parts of a pixel's own pair with one of the pair beside it.
            constexpr Ycca eighth = {0, 0.125F, 0.125F, 0};
            const int partner = (x % 2 == 0) == (damage.chroma == Chroma::even_pairs) ? 1 : -1;
            add(x, Ycca{1, 0, 0, 1} + 3 * eighth);
            add(x + partner, 3 * eighth);
            add(x - partner, eighth);
            add(x - 2 * partner, eighth);
        }
        for (int i = 0; i < band; ++i) {
            for (int j = 0; j <= i; ++j)
                gram_[mix.first + i][i - j] += mix.shares[i] * mix.shares[j];
        }
    }
    // A weak tie to its neighbour settles a cell that no pixel shows.
    const auto slack = static_cast<float>(axis.size / 4096);
    for (int i = 1; i < cells(); ++i) {
        gram_[i - 1][0] += slack;
        gram_[i][0] += slack;
        gram_[i][1] -= slack;
    }
    factorize();
}

/// L D Lᵀ, with D in place of L's diagonal of ones.
void LineFit::factorize() {
    factors_ = gram_;
    for (int i = 0; i < cells(); ++i) {
        const int first = std::max(i - band + 1, 0);
        for (int j = first; j <= i; ++j) {
            Ycca& entry = factors_[i][i - j];
            for (int k = first; k < j; ++k)
                entry -= factors_[i][i - k] * factors_[j][j - k] * factors_[k][0];
            entry = j < i ? entry / factors_[j][0] : entry;
        }
    }
}

void LineFit::gather(std::span<const Ycca> pixels, std::span<Ycca> sums) const {
    std::ranges::fill(sums, Ycca{});
    for (size_t x = 0; x < pixels.size(); ++x) {
        const auto& [first, shares] = mixes_[x];
        const Ycca value = pixels[x];
        for (int i = 0; i < band; ++i) sums[first + i] += shares[i] * value;
    }
}

void LineFit::solve(std::span<Ycca> sums) const {
    for (int i = 0; i < cells(); ++i) {
        for (int back = 1; back < band && back <= i; ++back)
            sums[i] -= factors_[i][back] * sums[i - back];
    }
    for (int i = cells() - 1; i >= 0; --i) {
        sums[i] /= factors_[i][0];
        for (int on = 1; on < band && i + on < cells(); ++on)
            sums[i] -= factors_[i + on][on] * sums[i + on];
    }
}

}  // namespace afterglow
