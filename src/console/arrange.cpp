#include "console/arrange.hpp"

#include <map>
#include <unordered_map>

#include "core/hash.hpp"

namespace afterglow {
namespace {

/// The ink of each entry, or `unused`.
using Order = std::vector<int>;
constexpr int unused = -1;

class Arranger {
public:
    Arranger(const Inked& inked, const ConsoleRequest& request, std::span<const ColorSet> needs,
             std::span<const ColorSet> palettes, std::optional<int> backdrop)
        : inked_(inked), request_(request), fixed_(backdrop ? 1 : 0), cells_(needs.size()) {
        const auto add = [&](const ColorSet& colors) {
            Order& order = orders_.emplace_back(colors);
            if (backdrop) order.insert(order.begin(), *backdrop);
            order.resize(std::max<size_t>(order.size(), request.rules().colors), unused);
        };
        std::ranges::for_each(palettes, add);
        // With shades, each entry is best left as the shade of that number.
        if (request.machine->has_shades && !request.frame && palettes.size() == 1 &&
            inked.foreign.empty()) {
            std::ranges::fill(orders_[0], unused);
            for (const int color : palettes[0]) orders_[0][inked.inks[color].number] = color;
        }

        const CellGrid grid(inked.tiles, request.rules());
        for (int place = 0; place < inked.tiles.area(); ++place)
            cells_[grid.cell_of_tile(place)].places.push_back(place);
        for (size_t i = 0; i < cells_.size(); ++i) {
            Cell& cell = cells_[i];
            for (int palette = 0; palette < std::ssize(palettes); ++palette) {
                if (std::ranges::includes(palettes[palette], needs[i]))
                    cell.choices.push_back(palette);
            }
            if (cell.choices.empty()) {
                cell.choices = {static_cast<int>(orders_.size())};
                add(needs[i]);
            }
            cell.palette = cell.choices[0];
            if (cell.choices.size() == 1) tally(cell, 1);
        }
        // The cells that have no choice show best which tiles there are.
        for (Cell& cell : cells_) {
            if (cell.choices.size() == 1) continue;
            tally(cell, 1);
            choose_palette(cell, false);
        }
    }

    /// Changes one thing at a time, for as long as that saves tiles.
    void improve() {
        constexpr int most_rounds = 6;
        size_t before = SIZE_MAX;
        for (int round = 0; round < most_rounds && uses_.size() < before; ++round) {
            before = uses_.size();
            for (Cell& cell : cells_) choose_palette(cell, true);
            for (int palette = 0; palette < std::ssize(orders_); ++palette) choose_order(palette);
        }
    }

    [[nodiscard]] Tiled result() const {
        Tiled picture = request_.picture_of(inked_.tiles);
        const Ink spare = inked_.inks[0].color.a > 0 ? inked_.inks[0] : inked_.inks.back();
        for (const Order& order : orders_) {
            SubPalette& palette = picture.palettes.emplace_back();
            for (const int color : order)
                palette.push_back(color == unused ? spare : inked_.inks[color]);
        }
        picture.map.resize(inked_.tiles.area());
        for (const Cell& cell : cells_) {
            for (const int place : cell.places) {
                picture.map[place] = {static_cast<int>(picture.tiles.size()), cell.palette};
                picture.tiles.push_back(tile_at(place, cell.palette));
            }
        }
        share_tiles(picture);
        return picture;
    }

private:
    struct Cell {
        std::vector<int> places;
        std::vector<int> choices;
        int palette = 0;
        /// Of the tiles that it has been counted with.
        std::vector<uint64_t> keys;
    };

    /// Beyond the picture's edge, its last pixels repeat.
    [[nodiscard]] Tile tile_at(int place, int palette) const {
        const Order& order = orders_[palette];
        Tile tile;
        for (int pixel = 0; pixel < tile_pixels; ++pixel) {
            const int x = place % inked_.tiles.width * tile_side + pixel % tile_side;
            const int y = place / inked_.tiles.width * tile_side + pixel / tile_side;
            const int color =
                inked_.at(std::min(x, inked_.size.width - 1), std::min(y, inked_.size.height - 1));
            tile[pixel] = static_cast<uint8_t>(std::ranges::find(order, color) - order.begin());
        }
        return tile;
    }

    /// The same for a tile's flips.
    [[nodiscard]] uint64_t key_of(const Tile& tile) const {
        uint64_t key = hash_bytes(tile);
        for (Flip flip = 1; request_.rules().flips && flip < 4; ++flip)
            key = std::min(key, hash_bytes(flipped(tile, flip)));
        return key;
    }

    /// Counts a cell's tiles in, or out again.
    void tally(Cell& cell, int change) {
        if (change > 0) {
            cell.keys.clear();
            for (const int place : cell.places)
                cell.keys.push_back(key_of(tile_at(place, cell.palette)));
        }
        for (const uint64_t key : cell.keys) {
            int& uses = uses_[key];
            uses += change;
            if (uses == 0) uses_.erase(key);
        }
    }

    /// `wanders`: it also takes one that is only as good, which may open the way for others.
    void choose_palette(Cell& cell, bool wanders) {
        for (const int palette : cell.choices) {
            if (palette == cell.palette) continue;
            const size_t before = uses_.size();
            const auto take = [&](int chosen) {
                tally(cell, -1);
                cell.palette = chosen;
                tally(cell, 1);
            };
            const int old = cell.palette;
            take(palette);
            if (uses_.size() + (wanders ? 0 : 1) > before) take(old);
        }
    }

    /// The same for tiles that differ only in their colours and flips; and its entries, as they
    /// appear.
    [[nodiscard]] std::pair<Tile, std::vector<int>> shape_of(const Tile& tile) const {
        std::pair<Tile, std::vector<int>> least;
        for (Flip flip = 0; flip < (request_.rules().flips ? 4 : 1); ++flip) {
            Tile shape = flipped(tile, flip);
            std::vector<int> entries;
            for (uint8_t& entry : shape) {
                const auto place = std::ranges::find(entries, entry) - entries.begin();
                if (place == std::ssize(entries)) entries.push_back(entry);
                entry = static_cast<uint8_t>(place);
            }
            if (flip == 0 || shape < least.first) least = {shape, std::move(entries)};
        }
        return least;
    }

    /// Each tile with the shape of one in an earlier sub-palette votes for its colours to move to
    /// that one's entries.
    [[nodiscard]] Order order_by_shapes(int palette) const {
        std::map<Tile, std::vector<int>> earlier;
        std::map<Tile, std::vector<int>> own;
        for (const Cell& cell : cells_) {
            if (cell.palette > palette) continue;
            for (const int place : cell.places)
                (cell.palette < palette ? earlier : own)
                    .insert(shape_of(tile_at(place, cell.palette)));
        }
        const Order& old = orders_[palette];
        std::map<std::pair<int, int>, int> votes;
        for (int from = fixed_; from < std::ssize(old); ++from) {
            for (int to = fixed_; to < request_.rules().colors; ++to) votes[{from, to}] = 0;
        }
        for (const auto& [shape, entries] : own) {
            const auto twin = earlier.find(shape);
            for (size_t i = 0; twin != earlier.end() && i < entries.size(); ++i) {
                const auto move = votes.find({entries[i], twin->second[i]});
                if (move != votes.end()) ++move->second;
            }
        }
        Order order = old;
        while (!votes.empty()) {
            const auto move = std::ranges::max_element(votes, {}, [](const auto& vote) {
                                  return vote.second;
                              })->first;
            order[move.second] = old[move.first];
            std::erase_if(votes, [&](const auto& vote) {
                return vote.first.first == move.first || vote.first.second == move.second;
            });
        }
        return order;
    }

    /// Sixteen entries have too many orders to try, so they get one guess.
    [[nodiscard]] std::vector<Order> orders_to_try(int palette) const {
        constexpr int most_entries = 4;
        Order order = orders_[palette];
        if (request_.rules().palettes == 1 ||
            std::ssize(order) > std::max(request_.rules().colors, most_entries))
            return {};
        if (std::ssize(order) > most_entries) {
            if (palette >= request_.rules().palettes) return {};
            return {order_by_shapes(palette)};
        }
        std::vector<Order> orders;
        std::sort(order.begin() + fixed_, order.end());
        do {
            orders.push_back(order);
        } while (std::next_permutation(order.begin() + fixed_, order.end()));
        return orders;
    }

    void choose_order(int palette) {
        const std::vector<Order> orders = orders_to_try(palette);
        if (orders.empty()) return;
        std::vector<Cell*> users;
        for (Cell& cell : cells_) {
            if (cell.palette == palette) users.push_back(&cell);
        }
        const auto take = [&](const Order& order) {
            for (Cell* cell : users) tally(*cell, -1);
            orders_[palette] = order;
            for (Cell* cell : users) tally(*cell, 1);
        };
        Order best = orders_[palette];
        size_t fewest = uses_.size();
        for (const Order& order : orders) {
            take(order);
            if (uses_.size() < fewest) best = order;
            fewest = std::min(fewest, uses_.size());
        }
        take(best);
    }

    const Inked& inked_;
    const ConsoleRequest& request_;
    int fixed_;
    std::vector<Order> orders_;
    std::vector<Cell> cells_;
    /// How often each tile is used.
    std::unordered_map<uint64_t, int> uses_;
};

}  // namespace

Tiled arrange_tiles(const Inked& inked, const ConsoleRequest& request,
                    std::span<const ColorSet> needs, std::span<const ColorSet> palettes,
                    std::optional<int> backdrop) {
    Arranger arranger(inked, request, needs, palettes, backdrop);
    if (std::ssize(inked.inks) <= most_colors_of_art) arranger.improve();
    return arranger.result();
}

}  // namespace afterglow
