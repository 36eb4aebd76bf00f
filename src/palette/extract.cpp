#include "palette/extract.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "core/limits.hpp"
#include "image/colors.hpp"
#include "palette/color_space.hpp"
#include "palette/match/match.hpp"
#include "palette/match/nearest.hpp"

// The picture's colours are split into groups, always where that removes the most variance in
// Oklab, and the groups are then refined by k-means. There is no chance in it.

namespace afterglow {
namespace {

constexpr int refining_rounds = 8;

/// A weighted mean of colours.
struct Blend {
    std::array<double, 3> sum{};
    double weight = 0;

    void add(Color color, double share) {
        sum = {sum[0] + color.r * share, sum[1] + color.g * share, sum[2] + color.b * share};
        weight += share;
    }
    [[nodiscard]] Color color() const {
        const double full = 255 * weight;
        return {to_byte(sum[0] / full), to_byte(sum[1] / full), to_byte(sum[2] / full)};
    }
};

struct Sample {
    Color color;
    Opponent point;
    double weight;
};

/// Oklab spreads the darkest values far apart, though screens barely show them. Starting a little
/// above black keeps a palette from being spent on them.
Opponent point_of(Color color) {
    const auto lift = [](int value) { return static_cast<uint8_t>(value + (255 - value) / 10); };
    const Opponent point = to_oklab({lift(color.r), lift(color.g), lift(color.b)});
    constexpr float hue_emphasis = 1.5;
    return {point.lightness, point.a * hue_emphasis, point.b * hue_emphasis};
}

/// Merges colours that differ only in their lowest `dropped` bits.
std::vector<Sample> samples_of(const Image& image, int dropped) {
    std::vector<Blend> bins;
    const int bits = 8 - dropped;
    std::vector<int> bin_at(size_t{1} << 3 * bits, -1);
    for (const Color c : image.pixels()) {
        if (c.a == 0) continue;
        int& bin = bin_at[((c.r >> dropped << bits) + (c.g >> dropped)) << bits | c.b >> dropped];
        if (bin < 0) {
            bin = static_cast<int>(bins.size());
            bins.emplace_back();
        }
        bins[bin].add(c, c.a);
    }
    std::vector<Sample> samples;
    for (const Blend& bin : bins) {
        // Area counts to the power ¾, so that a small vivid thing can win against a large dull one.
        const double root = std::sqrt(bin.weight);
        samples.push_back({bin.color(), point_of(bin.color()), root * std::sqrt(root)});
    }
    return samples;
}

/// A group's weight and its weighted sum of points.
struct Mass {
    std::array<double, 3> sum{};
    double weight = 0;

    void add(const Sample& s, double sign = 1) {
        const double w = s.weight * sign;
        sum = {sum[0] + s.point.lightness * w, sum[1] + s.point.a * w, sum[2] + s.point.b * w};
        weight += w;
    }
    /// The larger the total of this over all groups, the less variance is left within them.
    [[nodiscard]] double score() const {
        return (sum[0] * sum[0] + sum[1] * sum[1] + sum[2] * sum[2]) / weight;
    }
};

struct Group {
    std::vector<Sample> samples;
    /// The best cut: the first `cut` samples go one way, and this much variance is removed.
    size_t cut = 0;
    double gain = 0;
};

Group group_of(std::vector<Sample> samples) {
    Mass whole;
    for (const Sample& sample : samples) whole.add(sample);
    Group best{samples};
    for (const auto axis : {&Opponent::lightness, &Opponent::a, &Opponent::b}) {
        std::ranges::sort(samples, {}, [axis](const Sample& s) {
            return std::tuple(s.point.*axis, s.color.r, s.color.g, s.color.b);
        });
        const double gain_before = best.gain;
        Mass first;
        Mass second = whole;
        for (size_t cut = 1; cut < samples.size(); ++cut) {
            first.add(samples[cut - 1]);
            second.add(samples[cut - 1], -1);
            const double gain = first.score() + second.score() - whole.score();
            if (gain > best.gain) std::tie(best.cut, best.gain) = std::pair(cut, gain);
        }
        if (best.gain > gain_before) best.samples = samples;
    }
    return best;
}

Palette split_groups(const std::vector<Sample>& samples, size_t count) {
    std::vector<Group> groups = {group_of(samples)};
    while (groups.size() < count) {
        const auto widest = std::ranges::max_element(groups, {}, &Group::gain);
        if (widest->cut == 0) break;
        const Group parent = std::move(*widest);
        const auto cut = parent.samples.begin() + static_cast<ptrdiff_t>(parent.cut);
        *widest = group_of({parent.samples.begin(), cut});
        groups.push_back(group_of({cut, parent.samples.end()}));
    }
    Palette palette;
    for (const Group& group : groups) {
        Blend blend;
        for (const Sample& sample : group.samples) blend.add(sample.color, sample.weight);
        palette.push_back(blend.color());
    }
    return palette;
}

/// Moves each colour to the mean of the samples that are nearest to it.
void refine(Palette& palette, std::span<const Sample> samples) {
    std::vector<Opponent> points;
    for (const Color color : palette) points.push_back(point_of(color));
    const NearestSearch search(points);
    std::vector<Blend> blends(palette.size());
    for (const Sample& s : samples) blends[search.find(s.point)].add(s.color, s.weight);
    for (size_t i = 0; i < palette.size(); ++i) {
        if (blends[i].weight > 0) palette[i] = blends[i].color();
    }
}

Palette choose(const Image& image, size_t count) {
    // The coarsest bins that still leave plenty to choose from.
    std::vector<Sample> samples;
    for (int dropped = 3; dropped > 0 && samples.size() < 16 * count; --dropped) {
        samples = samples_of(image, dropped);
    }
    Palette palette = split_groups(samples, count);
    for (int round = 0; round < refining_rounds; ++round) refine(palette, samples);
    return palette;
}

}  // namespace

Palette extract_palette(const Image& image, int count) {
    const size_t most = std::clamp(count, 1, limits::palette_colors);
    const auto own = list_colors(image);
    if (own && own->empty()) return {rgb(0x000000)};
    Palette palette = own && own->size() <= most ? *own : choose(image, most);
    sort_by_brightness(palette);
    return palette;
}

}  // namespace afterglow
