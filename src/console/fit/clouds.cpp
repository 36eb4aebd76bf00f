#include "console/fit/clouds.hpp"

#include <bit>
#include <tuple>

namespace afterglow {
namespace {

constexpr float far_away = 1e9F;

/// Halves the points along their longest side until there are `groups`, and gives each one's mean.
void summarize(std::span<Opponent> points, size_t groups,
               std::vector<Opponent>& means) {  // NOLINT(misc-no-recursion)
    if (groups == points.size())
        return void(means.insert(means.end(), points.begin(), points.end()));
    Opponent mean;
    for (const Opponent point : points)
        mean = mean + point * (1.0F / static_cast<float>(points.size()));
    if (groups == 1) return means.push_back(mean);

    const auto spread = [&](float Opponent::* axis) {
        float sum = 0;
        for (const Opponent& point : points)
            sum += (point.*axis - mean.*axis) * (point.*axis - mean.*axis);
        return sum;
    };
    const auto longest =
        std::ranges::max({&Opponent::lightness, &Opponent::a, &Opponent::b}, {}, spread);
    // A whole order, so that every standard library gives the same sums.
    std::ranges::sort(points, {}, [longest](const Opponent& p) {
        return std::tuple(p.*longest, p.lightness, p.a, p.b);
    });
    summarize(points.first(points.size() / 2), groups / 2, means);
    summarize(points.subspan(points.size() / 2), groups / 2, means);
}

}  // namespace

Clouds::Clouds(std::span<const std::vector<Opponent>> cells, int points)
    : per_cell_(points / lanes) {
    std::vector<Opponent> even;
    std::vector<Opponent> means;
    for (const std::vector<Opponent>& cell : cells) {
        even.resize(std::max<size_t>(std::bit_ceil(cell.size()), points));
        for (size_t i = 0; i < even.size(); ++i) even[i] = cell[i * cell.size() / even.size()];
        means.clear();
        summarize(even, points, means);
        for (int i = 0; i < points; ++i) {
            Block& block = i % lanes == 0 ? blocks_.emplace_back() : blocks_.back();
            block.lightness[i % lanes] = means[i].lightness;
            block.a[i % lanes] = means[i].a;
            block.b[i % lanes] = means[i].b;
        }
    }
}

Opponent Clouds::point(int cell, int index) const {
    const Block& block = blocks_of(cell)[index / lanes];
    return {block.lightness[index % lanes], block.a[index % lanes], block.b[index % lanes]};
}

float Clouds::error(int cell, std::span<const Opponent> colors) const {
    float sum = 0;
    for (const Block& block : blocks_of(cell)) {
        Lanes least;
        least.fill(far_away);
        for (const Opponent color : colors) {
#pragma GCC unroll 4  // unrolled whole, it would not be vectorised
            for (int i = 0; i < lanes; ++i) least[i] = std::min(block.distance(i, color), least[i]);
        }
        for (int i = 0; i < 4; ++i)
            least[i] = (least[i] + least[i + 4]) + (least[i + 8] + least[i + 12]);
        sum += (least[0] + least[1]) + (least[2] + least[3]);
    }
    return sum;
}

void Clouds::gather(int cell, std::span<const Opponent> colors, std::span<Cluster> clusters) const {
    // A distance's lowest bits make way for its colour's place, so that one minimum finds both.
    constexpr int32_t place_bits = 15;
    for (const Block& block : blocks_of(cell)) {
        Lanes least;
        least.fill(far_away);
        for (int32_t place = 0; const Opponent color : colors) {
#pragma GCC unroll 4  // unrolled whole, it would not be vectorised
            for (int i = 0; i < lanes; ++i) {
                const auto bits = std::bit_cast<int32_t>(block.distance(i, color) + 1e-20F);
                least[i] = std::min(std::bit_cast<float>((bits & ~place_bits) | place), least[i]);
            }
            ++place;
        }
        for (int i = 0; i < lanes; ++i) {
            Cluster& cluster = clusters[std::bit_cast<int32_t>(least[i]) & place_bits];
            const Opponent own{block.lightness[i], block.a[i], block.b[i]};
            cluster.sum = cluster.sum + own;
            cluster.count += 1;
            cluster.error += least[i];
            if (least[i] > cluster.worst_error)
                std::tie(cluster.worst, cluster.worst_error) = std::pair(own, least[i]);
        }
    }
}

}  // namespace afterglow
