#include "image/unscale/clusters.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace afterglow {
namespace {

float tune(const char* name, float value) {
    const char* text = std::getenv(name);
    return text ? float(std::atof(text)) : value;
}

constexpr size_t most_clusters = 256;
/// In spreads: a value further than this from every centre begins another.
const float seeding_reach = tune("SEED", 3);
const float stray_base = tune("SB", 2.5);
const float stray_gain = tune("SG", 1);

float squared_distance(Ycca a, Ycca b) { return sum_of((a - b) * (a - b)); }

}  // namespace

Ycca cell_spread(float noise, double size, Damage damage) {
    const float luma = tune("L0", 0.25) + (damage.smooth ? tune("LS", 3) : tune("LN", 1)) * noise /
                                              static_cast<float>(size);
    const float chroma = luma * tune("C", 2);
    return Ycca{luma, chroma, chroma, luma};
}

Clusters::Clusters(std::span<const Ycca> values, Ycca spread) : spread_(spread) {
    // Values are counted in bins of one spread, and the fullest bins come first.
    std::vector<Center> bins;
    do {
        std::map<std::array<int16_t, 4>, Center> counted;
        for (const Ycca value : values) {
            const Ycca place = value / spread_;
            const auto whole = [&](int i) {
                return static_cast<int16_t>(std::lround(std::clamp(place[i], -3e4F, 3e4F)));
            };
            Center& bin = counted[{whole(0), whole(1), whole(2), whole(3)}];
            bin.place += (place - bin.place) / ++bin.weight;
        }
        bins.clear();
        for (const auto& entry : counted) bins.push_back(entry.second);
        std::ranges::stable_sort(bins, std::greater(), &Center::weight);
    } while (!seed(bins));

    settle(bins);
    while (drop_one_stray()) continue;
    settle(bins);
}

size_t Clusters::find(Ycca place) const {
    return std::ranges::min_element(
               centers_, {},
               [place](const Center& center) { return squared_distance(center.place, place); }) -
           centers_.begin();
}

/// False, with a wider spread, if that takes too many.
bool Clusters::seed(std::span<const Center> bins) {
    centers_ = {bins[0]};
    for (const Center& bin : bins) {
        if (squared_distance(centers_[find(bin.place)].place, bin.place) >
            seeding_reach * seeding_reach)
            centers_.push_back(bin);
        if (centers_.size() <= 4 * most_clusters) continue;
        spread_ *= 1.5F;
        return false;
    }
    return true;
}

/// Moves each centre to the mean of what is nearest to it.
void Clusters::settle(std::span<const Center> bins) {
    for (int round = 0; round < 3; ++round) {
        std::vector<Center> means(centers_.size());
        for (const Center& bin : bins) {
            Center& mean = means[find(bin.place)];
            mean.weight += bin.weight;
            mean.place += (bin.place - mean.place) * (bin.weight / mean.weight);
        }
        std::erase_if(means, [](const Center& mean) { return mean.weight == 0; });
        centers_ = std::move(means);
    }
}

/// A cluster is only the tail of another if it is near, and the further the more that outweighs it.
bool Clusters::drop_one_stray() {
    size_t stray = 0;
    size_t host = 0;
    float least = INFINITY;
    for (size_t i = 0; i < centers_.size(); ++i) {
        for (size_t j = 0; j < centers_.size(); ++j) {
            if (i == j || centers_[j].weight < centers_[i].weight) continue;
            const float reach =
                stray_base + stray_gain * std::log(centers_[j].weight / centers_[i].weight);
            const float apart =
                squared_distance(centers_[i].place, centers_[j].place) / (reach * reach);
            if (apart < least) std::tie(least, stray, host) = std::tuple(apart, i, j);
        }
    }
    if (least >= 1 && centers_.size() <= most_clusters) return false;
    Center& kept = centers_[host];
    kept.weight += centers_[stray].weight;
    kept.place += (centers_[stray].place - kept.place) * (centers_[stray].weight / kept.weight);
    centers_.erase(centers_.begin() + static_cast<ptrdiff_t>(stray));
    return true;
}

}  // namespace afterglow
