#include "console/fit/merge.hpp"

#include <map>
#include <utility>

#include "console/fit/seams.hpp"

namespace afterglow {
namespace {

constexpr float no_match = 1e30F;

/// A tile's colours, in quarters that each lie all over it.
class Patch {
public:
    static constexpr int quarters = 4;

    template <class ColorAt>
    explicit Patch(ColorAt color_at) {
        for (int i = 0; i < tile_pixels; ++i) {
            // 27 is odd, so this visits every pixel, and every place of a dither early.
            const auto [lightness, a, b] = color_at(27 * i % tile_pixels);
            const auto own = std::span(values_).subspan(i / 16 * quarter_size + i % 16 * 3, 3);
            std::ranges::copy(std::array{lightness, a, b}, own.begin());
        }
    }

    /// By so many quarters. It gives up beyond `most`.
    [[nodiscard]] float distance(const Patch& other, int parts, float most) const {
        float total = 0;
        for (int first = 0; first < parts * quarter_size && total < most; first += quarter_size) {
            std::array<float, quarter_size> squares;
            for (int i = 0; i < quarter_size; ++i)
                squares[i] = (values_[first + i] - other.values_[first + i]) *
                             (values_[first + i] - other.values_[first + i]);
            for (int i = 0; i < 16; ++i) squares[i] += squares[i + 16] + squares[i + 32];
            for (int i = 0; i < 4; ++i)
                squares[i] = (squares[i] + squares[i + 4]) + (squares[i + 8] + squares[i + 12]);
            total += (squares[0] + squares[1]) + (squares[2] + squares[3]);
        }
        return total;
    }

private:
    static constexpr int quarter_size = 3 * tile_pixels / quarters;

    std::array<float, size_t{quarters} * quarter_size> values_;
};

class TileMerger {
public:
    explicit TileMerger(Drawing& drawing)
        : drawing_(drawing),
          picture_(drawing.picture),
          brings_(tiles_bring_palettes(picture_.rules())) {
        for (size_t place = 0; place < picture_.map.size(); ++place) {
            for (Flip flip = 0; flip < picture_.flip_count(); ++flip)
                aims_.emplace_back([&](int pixel) { return aim_at(place, flipped(pixel, flip)); });
        }
        list_tiles();
    }

    void drop_tiles(int budget) {
        const size_t count = picture_.tiles.size();
        // A quarter of the pixels is enough to tell which tiles might serve a place.
        std::vector<std::vector<std::pair<float, int>>> likely(picture_.map.size());
        for (size_t place = 0; place < likely.size(); ++place) {
            for (int tile = 0; std::cmp_less(tile, count); ++tile)
                likely[place].emplace_back(match(place, tile, 1, no_match).cost, tile);
            std::ranges::make_heap(likely[place], std::greater());
        }
        std::vector<bool> gone(count);
        std::vector<Match> own(likely.size());
        std::vector<Match> rivals(likely.size());
        const auto find_rival = [&](size_t place) {
            rivals[place] = best_among(place, likely[place], [&](int tile) {
                return gone[tile] || tile == own[place].tile;
            });
        };
        for (size_t place = 0; place < likely.size(); ++place) {
            own[place] = match(place, picture_.map[place].tile, Patch::quarters, no_match);
            find_rival(place);
        }

        for (size_t left = count; std::cmp_greater(left, budget); --left) {
            std::vector<float> losses(count);
            for (size_t tile = 0; tile < count; ++tile) losses[tile] = gone[tile] ? no_match : 0;
            for (size_t place = 0; place < own.size(); ++place)
                losses[own[place].tile] += rivals[place].cost - own[place].cost;
            const auto dropped = std::ranges::min_element(losses) - losses.begin();
            gone[dropped] = true;
            for (size_t place = 0; place < own.size(); ++place) {
                if (own[place].tile == dropped) own[place] = rivals[place];
                if (rivals[place].tile == dropped || rivals[place].tile == own[place].tile)
                    find_rival(place);
            }
        }
        for (size_t place = 0; place < own.size(); ++place) take(place, own[place]);
        list_tiles();
    }

    void redraw_tiles() {
        const size_t entries = picture_.rules().colors;
        std::vector<float> costs(picture_.tiles.size() * tile_pixels * entries);
        for (size_t place = 0; const auto& [tile, palette, flip] : picture_.map) {
            for (int pixel = 0; pixel < tile_pixels; ++pixel) {
                float* cost = &costs[(size_t(tile) * tile_pixels + flipped(pixel, flip)) * entries];
                for (const Opponent color : drawing_.points[palette])
                    *cost++ += distance_squared(color, aim_at(place, pixel));
            }
            ++place;
        }
        for (const float* cost = costs.data(); Tile& tile : picture_.tiles) {
            for (uint8_t& entry : tile) {
                entry = static_cast<uint8_t>(std::min_element(cost, cost + entries) - cost);
                cost += entries;
            }
        }
        list_tiles();
    }

    void reassign() {
        for (size_t place = 0; place < picture_.map.size(); ++place) {
            Match best = match(place, picture_.map[place].tile, Patch::quarters, no_match);
            for (int tile = 0; tile < std::ssize(picture_.tiles); ++tile)
                best = std::min(best, match(place, tile, Patch::quarters, best.cost));
            take(place, best);
        }
    }

private:
    struct Match {
        float cost = no_match;
        int tile = 0;
        Flip flip = 0;

        bool operator<(const Match& other) const { return cost < other.cost; }
    };

    [[nodiscard]] Opponent aim_at(size_t place, int pixel) const {
        return drawing_.aims[place * tile_pixels + pixel];
    }

    /// Keeps the tiles that are in use, each with its sub-palette if it brings one, and paints
    /// them.
    void list_tiles() {
        std::map<std::pair<Tile, int>, std::pair<int, Flip>> known;
        std::vector<Tile> tiles;
        patches_.clear();
        brought_.clear();
        for (size_t place = 0; place < picture_.map.size(); ++place) {
            MapEntry& entry = picture_.map[place];
            const Tile shown = picture_.shown(place);
            const int brought = brings_ ? entry.palette : 0;
            if (!known.contains({shown, brought})) {
                for (Flip flip = 0; flip < picture_.flip_count(); ++flip)
                    known.emplace(std::pair(flipped(shown, flip), brought),
                                  std::pair(static_cast<int>(tiles.size()), flip));
                tiles.push_back(shown);
                brought_.push_back(brought);
                for (const auto& colors :
                     std::span(drawing_.points)
                         .subspan(brought, brings_ ? 1 : drawing_.points.size()))
                    patches_.emplace_back([&](int pixel) { return colors[shown[pixel]]; });
            }
            std::tie(entry.tile, entry.flip) = known[{shown, brought}];
        }
        picture_.tiles = std::move(tiles);
    }

    [[nodiscard]] Match match(size_t place, int tile, int quarters, float most) const {
        const Patch& patch =
            patches_[brings_ ? tile : tile * drawing_.points.size() + picture_.map[place].palette];
        Match best{most, tile};
        for (Flip flip = 0; flip < picture_.flip_count(); ++flip)
            best = std::min(best, {patch.distance(aims_[place * picture_.flip_count() + flip],
                                                  quarters, best.cost),
                                   tile, flip});
        return best;
    }

    /// Of the first few in a heap. Those that are `spent` leave it for good.
    template <class Spent>
    Match best_among(size_t place, std::vector<std::pair<float, int>>& heap, Spent spent) const {
        constexpr size_t most_tried = 6;
        std::vector<std::pair<float, int>> tried;
        Match best;
        while (!heap.empty() && tried.size() < most_tried) {
            std::ranges::pop_heap(heap, std::greater());
            if (!spent(heap.back().second)) {
                tried.push_back(heap.back());
                best = std::min(best, match(place, heap.back().second, Patch::quarters, best.cost));
            }
            heap.pop_back();
        }
        for (const auto& entry : tried) {
            heap.push_back(entry);
            std::ranges::push_heap(heap, std::greater());
        }
        return best;
    }

    void take(size_t place, const Match& match) {
        MapEntry& entry = picture_.map[place];
        entry = {match.tile, brings_ ? brought_[match.tile] : entry.palette, match.flip};
    }

    Drawing& drawing_;
    Tiled& picture_;
    bool brings_;
    /// For each place, flipped in each way.
    std::vector<Patch> aims_;
    /// For each tile: in the sub-palette that it brings, or else in each.
    std::vector<Patch> patches_;
    std::vector<int> brought_;
};

}  // namespace

void merge_tiles(Drawing& drawing, int budget) {
    TileMerger merger(drawing);
    if (std::ssize(drawing.picture.tiles) > budget) {
        merger.drop_tiles(budget);
        for (int round = 0; round < 2; ++round) {
            merger.redraw_tiles();
            merger.reassign();
        }
        merger.redraw_tiles();
        if (drawing.seams > 0) stitch_tiles(drawing);
    }
    share_tiles(drawing.picture);
}

}  // namespace afterglow
