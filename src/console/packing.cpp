#include "console/packing.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <iterator>
#include <optional>
#include <utility>

#include "core/hash.hpp"

namespace afterglow {
namespace {

/// All that any machine shows at once.
constexpr int most_packed_colors = 128;
using ColorBits = std::bitset<most_packed_colors>;

ColorSet united(const ColorSet& one, const ColorSet& other) {
    ColorSet both;
    std::ranges::set_union(one, other, std::back_inserter(both));
    return both;
}

/// Each set goes where it adds the fewest colours, the largest first.
std::vector<ColorSet> pack_greedily(const std::vector<ColorSet>& sets, int room) {
    std::vector<ColorSet> palettes;
    for (const ColorSet& set : sets) {
        ColorSet* best = nullptr;
        size_t fewest = set.size() + 1;
        for (ColorSet& palette : palettes) {
            const size_t size = united(palette, set).size();
            if (size > static_cast<size_t>(room) || size - palette.size() >= fewest) continue;
            fewest = size - palette.size();
            best = &palette;
        }
        if (best) {
            *best = united(*best, set);
        } else {
            palettes.push_back(set);
        }
    }
    return palettes;
}

/// Forces a set that has no place into the sub-palette where that does least harm, over and over.
/// Sets that stay out grow heavier, which lifts the search out of its hollows.
class PackingSearch {
public:
    PackingSearch(std::vector<ColorSet> sets, int room, int palettes)
        : room_(room), palettes_(palettes) {
        for (ColorSet& colors : sets) {
            ColorBits bits;
            for (const int color : colors) bits.set(color);
            if (std::ranges::none_of(sets_,
                                     [&](const Set& other) { return lies_in(bits, other.bits); }))
                sets_.push_back({std::move(colors), bits});
        }
    }

    std::optional<std::vector<ColorBits>> run() {
        constexpr int64_t most_work = 1'000'000;
        for (uint32_t step = 0; step * std::ssize(sets_) < most_work && step < 4000; ++step) {
            std::vector<Set*> homeless;
            for (Set& set : sets_) {
                if (set.homes == 0) homeless.push_back(&set);
            }
            if (homeless.empty()) return palettes_;
            for (Set* set : homeless) ++set->weight;
            house(*homeless[scramble(step) % homeless.size()], homeless);
        }
        return {};
    }

private:
    struct Set {
        ColorSet colors;
        ColorBits bits;
        int weight = 1;
        /// A bit for each sub-palette that holds it.
        uint32_t homes = 0;
    };

    static bool lies_in(const ColorBits& set, const ColorBits& palette) {
        return (set & ~palette).none();
    }

    /// The sub-palette with the set in it, less the colours that are needed least.
    [[nodiscard]] ColorBits making_room(size_t palette, const Set& wanted) const {
        ColorBits bits = palettes_[palette] | wanted.bits;
        if (bits.count() <= room_) return bits;
        std::array<int64_t, most_packed_colors> needs{};
        for (const Set& set : sets_) {
            if ((set.homes & ~(1U << palette)) != 0 || !lies_in(set.bits, bits)) continue;
            for (const int color : set.colors) needs[color] += set.weight;
        }
        std::vector<std::pair<int64_t, int>> spare;
        for (int color = 0; color < most_packed_colors; ++color) {
            if (bits[color] && !wanted.bits[color]) spare.emplace_back(needs[color], color);
        }
        std::ranges::sort(spare);
        for (size_t i = 0; bits.count() > room_; ++i) bits.reset(spare[i].second);
        return bits;
    }

    void house(const Set& wanted, std::span<Set* const> homeless) {
        std::pair<int64_t, size_t> best{INT64_MIN, 0};
        ColorBits changed;
        for (size_t palette = 0; palette < palettes_.size(); ++palette) {
            const ColorBits bits = making_room(palette, wanted);
            int64_t gain = 0;
            for (const Set* set : homeless) gain += lies_in(set->bits, bits) ? set->weight : 0;
            for (const Set& set : sets_)
                gain -= set.homes == 1U << palette && !lies_in(set.bits, bits) ? set.weight : 0;
            // Between equals, the one that changes least.
            const int64_t score = most_packed_colors * gain -
                                  static_cast<int64_t>((bits & ~palettes_[palette]).count());
            if (score <= best.first) continue;
            best = {score, palette};
            changed = bits;
        }
        palettes_[best.second] = changed;
        for (Set& set : sets_)
            set.homes = (set.homes & ~(1U << best.second)) | uint32_t{lies_in(set.bits, changed)}
                                                                 << best.second;
    }

    size_t room_;
    std::vector<ColorBits> palettes_;
    std::vector<Set> sets_;
};

std::optional<std::vector<ColorSet>> pack_within(std::vector<ColorSet> sets, int room, int wanted) {
    ColorSet colors;
    for (const ColorSet& set : sets) colors = united(colors, set);
    if (std::ssize(colors) > std::min(room * wanted, most_packed_colors)) return {};

    for (ColorSet& set : sets) {
        for (int& color : set)
            color = static_cast<int>(std::ranges::lower_bound(colors, color) - colors.begin());
    }
    const auto found = PackingSearch(std::move(sets), room, wanted).run();
    if (!found) return {};
    std::vector<ColorSet> palettes;
    for (const ColorBits& bits : *found) {
        if (bits.any()) palettes.emplace_back();
        for (size_t i = 0; i < colors.size(); ++i) {
            if (bits[i]) palettes.back().push_back(colors[i]);
        }
    }
    return palettes;
}

}  // namespace

std::vector<ColorSet> pack_colors(std::vector<ColorSet> sets, int room, int wanted) {
    std::ranges::sort(sets, [](const ColorSet& one, const ColorSet& other) {
        return one.size() != other.size() ? one.size() > other.size() : one < other;
    });
    sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
    std::vector<ColorSet> palettes = pack_greedily(sets, room);
    if (std::ssize(palettes) <= wanted) return palettes;
    return pack_within(std::move(sets), room, wanted).value_or(std::move(palettes));
}

}  // namespace afterglow
