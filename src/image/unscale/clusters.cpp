#include "image/unscale/clusters.hpp"

#include <algorithm>
#include <unordered_map>

namespace afterglow {
namespace {

using Point = Clusters::Point;

constexpr size_t most_clusters = 1024;
/// In spreads: a value further than this from every centre begins another.
constexpr float seeding_reach = 3;
/// In spreads: how far a cluster's tail reaches, and one more for each e-fold of its lead in
/// weight.
constexpr float tail_reach = 2.5F;

float squared_distance(Ycca a, Ycca b) { return sum_of((a - b) * (a - b)); }

float luma_at(const Point& point) { return point.place[0]; }

// Both orders leave no ties, so that every standard library sorts alike.
std::array<float, 5> by_luma(const Point& point) {
    return {point.place[0], point.place[1], point.place[2], point.place[3], point.weight};
}

std::array<float, 5> by_falling_weight(const Point& point) {
    return {-point.weight, point.place[0], point.place[1], point.place[2], point.place[3]};
}

void absorb(Point& mean, const Point& point) {
    mean.weight += point.weight;
    mean.place += (point.place - mean.place) * (point.weight / mean.weight);
}

}  // namespace

Clusters::Clusters(std::span<const Point> points, Ycca spread) : spread_(spread) {
    std::vector<Point> bins = binned(points);
    while (!seed(bins)) {
        spread_ *= 1.5F;
        bins = binned(points);
    }
    for (int round = 0; round < 2; ++round) {
        settle(bins);
        settle(bins);
        drop_strays();
    }
    settle(bins);
}

/// The means of the points in boxes of one spread, the fullest first.
std::vector<Point> Clusters::binned(std::span<const Point> points) const {
    std::unordered_map<uint64_t, size_t> numbers;
    std::vector<Point> bins;
    for (const Point& point : points) {
        const Ycca place = point.place / spread_;
        uint64_t box = 0;
        for (int i = 0; i < 4; ++i)
            box = box << 16 | static_cast<uint16_t>(std::clamp(place[i], -3e4F, 3e4F) + 32768.5F);
        const auto [entry, is_new] = numbers.try_emplace(box, bins.size());
        if (is_new) bins.emplace_back();
        absorb(bins[entry->second], {place, point.weight});
    }
    std::ranges::sort(bins, {}, by_falling_weight);
    return bins;
}

/// Searches outwards from the same luma, until luma alone is too far.
size_t Clusters::find(Ycca place) const {
    const ptrdiff_t middle =
        std::ranges::lower_bound(centers_, place[0], {}, luma_at) - centers_.begin();
    size_t best = 0;
    float least = INFINITY;
    for (const int way : {1, -1}) {
        for (ptrdiff_t i = way > 0 ? middle : middle - 1; i >= 0 && i < std::ssize(centers_);
             i += way) {
            const Ycca apart = centers_[i].place - place;
            if (apart[0] * apart[0] >= least) break;
            const float distance = sum_of(apart * apart);
            if (distance < least) std::tie(least, best) = std::pair(distance, i);
        }
    }
    return best;
}

/// False if that takes too many.
bool Clusters::seed(std::span<const Point> bins) {
    centers_ = {bins[0]};
    for (const Point& bin : bins) {
        if (squared_distance(centers_[find(bin.place)].place, bin.place) <=
            seeding_reach * seeding_reach)
            continue;
        if (centers_.size() == most_clusters) return false;
        centers_.insert(std::ranges::lower_bound(centers_, luma_at(bin), {}, luma_at), bin);
    }
    return true;
}

/// Moves each centre to the mean of what is nearest to it.
void Clusters::settle(std::span<const Point> bins) {
    std::vector<Point> means(centers_.size());
    for (const Point& bin : bins) absorb(means[find(bin.place)], bin);
    std::erase_if(means, [](const Point& mean) { return mean.weight == 0; });
    std::ranges::sort(means, {}, by_luma);
    centers_ = std::move(means);
}

/// A cluster is only the tail of another if it is near, and the further the more that outweighs it.
void Clusters::drop_strays() {
    std::ranges::sort(centers_, {}, by_falling_weight);
    std::vector<Point> kept;
    for (const Point& center : centers_) {
        const auto holds = [&](const Point& host) {
            const float reach = tail_reach + std::log(host.weight / center.weight);
            return squared_distance(host.place, center.place) < reach * reach;
        };
        if (std::ranges::none_of(kept, holds)) kept.push_back(center);
    }
    std::ranges::sort(kept, {}, by_luma);
    centers_ = std::move(kept);
}

}  // namespace afterglow
