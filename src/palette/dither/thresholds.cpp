#include "palette/dither/thresholds.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/hash.hpp"

namespace afterglow {
namespace {

constexpr int noise_side = 64;
constexpr int area = noise_side * noise_side;

/// The order in which the places of a tile light up, and how many ranks there are.
struct Ranks {
    std::vector<int> of_place = std::vector<int>(area);
    int count = area;
};

template <class RankAt>
Ranks ranks_from(int count, RankAt rank_at) {
    Ranks ranks{.count = count};
    for (int place = 0; place < area; ++place) {
        ranks.of_place[place] = rank_at(place % noise_side, place / noise_side);
    }
    return ranks;
}

Ranks bayer(int bits) {
    return ranks_from(1 << 2 * bits, [bits](int x, int y) {
        int rank = 0;
        for (int bit = 0; bit < bits; ++bit) {
            rank = rank << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
        }
        return rank;
    });
}

/// A printer's screen at 45°: 4×4 squares in a chequer. Light dots grow from the middle of one
/// kind until they fill it, and then dark dots shrink to the middle of the other.
Ranks clustered_dot() {
    static constexpr std::array spiral = {12, 5, 6, 13, 4, 0, 1, 7, 11, 3, 2, 8, 15, 10, 9, 14};
    return ranks_from(64, [](int x, int y) {
        const int rank = 2 * spiral[x % 4 + y % 4 * 4] + y / 4 % 2;
        return (x / 4 + y / 4) % 2 == 0 ? rank : 63 - rank;
    });
}

/// Level lines, as in an engraving: a row fills in evenly before the next one starts.
Ranks lines() {
    static constexpr std::array spread = {0, 2, 1, 3};
    return ranks_from(16, [](int x, int y) { return 4 * spread[y % 4] + spread[(x + y) % 4]; });
}

/// Dots on a tile that wraps, and how crowded by them each place is.
class Dots {
public:
    Dots() {
        constexpr double falloff = 0.857;  // a Gaussian with σ = 1.8 is this to the power of d²
        double weight = 0x1p52;            // whole numbers, so that removing a dot leaves no trace
        for (int64_t& entry : weights_) {
            entry = static_cast<int64_t>(weight);
            weight *= falloff;
        }
    }

    [[nodiscard]] bool has(int place) const { return crowding_[place] >= taken; }
    void add(int place) { spread(place, 1); }
    void remove(int place) { spread(place, -1); }

    [[nodiscard]] int tightest_cluster() const {
        return static_cast<int>(std::ranges::max_element(crowding_) - crowding_.begin());
    }
    [[nodiscard]] int largest_void() const {
        return static_cast<int>(std::ranges::min_element(crowding_) - crowding_.begin());
    }

private:
    static constexpr int reach = 12;
    static constexpr int64_t taken = int64_t{1} << 60;

    void spread(int place, int sign) {
        crowding_[place] += sign * taken;
        for (int dy = -reach; dy <= reach; ++dy) {
            const int row = (place / noise_side + dy + noise_side) % noise_side * noise_side;
            for (int dx = -reach; dx <= reach; ++dx) {
                crowding_[row + (place + dx + noise_side) % noise_side] +=
                    sign * weights_[dx * dx + dy * dy];
            }
        }
    }

    std::array<int64_t, 2 * reach * reach + 1> weights_{};
    std::vector<int64_t> crowding_ = std::vector<int64_t>(area);
};

/// Ulichney's void-and-cluster method (1993).
Ranks blue_noise() {
    constexpr int first_dots = area / 10;
    Dots dots;
    for (uint32_t draw = 0, count = 0; count < first_dots; ++draw) {
        const auto place = static_cast<int>(scramble(draw) % area);
        if (dots.has(place)) continue;
        dots.add(place);
        ++count;
    }
    for (int from = 0, to = -1; from != to;) {
        dots.remove(from = dots.tightest_cluster());
        dots.add(to = dots.largest_void());
    }

    Ranks ranks;
    Dots thinned = dots;
    for (int rank = first_dots - 1; rank >= 0; --rank) {
        const int place = thinned.tightest_cluster();
        thinned.remove(place);
        ranks.of_place[place] = rank;
    }
    for (int rank = first_dots; rank < area; ++rank) {
        const int place = dots.largest_void();
        dots.add(place);
        ranks.of_place[place] = rank;
    }
    return ranks;
}

Ranks ranks_of(Pattern pattern) {
    // clang-format off
    switch (pattern) {
        case Pattern::bayer2:        return bayer(1);
        case Pattern::bayer4:        return bayer(2);
        case Pattern::bayer8:        return bayer(3);
        case Pattern::blue_noise:    return blue_noise();
        case Pattern::clustered_dot: return clustered_dot();
        case Pattern::lines:         return lines();
    }
    // clang-format on
    return {};
}

}  // namespace

Image threshold_tile(Pattern pattern) {
    const Ranks ranks = ranks_of(pattern);
    Image tile({noise_side, noise_side});
    std::ranges::transform(ranks.of_place, tile.pixels().begin(), [&](int rank) {
        const auto middle = static_cast<uint8_t>((2 * rank + 1) * 128 / ranks.count);
        return Color{middle, middle, middle};
    });
    return tile;
}

}  // namespace afterglow
