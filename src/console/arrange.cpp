#include "console/arrange.hpp"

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
        packed_ = static_cast<int>(palettes.size());
        // A Game Boy's entries are best left as its shades.
        if (request.machine->id == ConsoleId::gameboy && !request.frame && packed_ == 1 &&
            inked.foreign.empty()) {
            std::ranges::fill(orders_[0], unused);
            for (const int color : palettes[0]) orders_[0][inked.inks[color].number] = color;
        }

        const CellGrid grid(inked.tiles, request.rules());
        for (int place = 0; place < inked.tiles.area(); ++place)
            cells_[grid.cell_of_tile(place)].places.push_back(place);
        for (size_t i = 0; i < cells_.size(); ++i) {
            Cell& cell = cells_[i];
            for (int palette = 0; palette < packed_; ++palette) {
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
        Tiled picture{request_.machine, request_.frame, inked_.tiles};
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

    /// Sixteen entries have too many orders to try, and stay from dark to light.
    void choose_order(int palette) {
        constexpr size_t most_entries = 4;
        if (orders_[palette].size() > most_entries || request_.rules().palettes == 1) return;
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
        Order order = best;
        std::sort(order.begin() + fixed_, order.end());
        do {
            take(order);
            if (uses_.size() < fewest) best = order;
            fewest = std::min(fewest, uses_.size());
        } while (std::next_permutation(order.begin() + fixed_, order.end()));
        take(best);
    }

    const Inked& inked_;
    const ConsoleRequest& request_;
    int fixed_;
    int packed_ = 0;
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
    constexpr int most_colors_of_art = 256;
    if (std::ssize(inked.inks) <= most_colors_of_art) arranger.improve();
    return arranger.result();
}

}  // namespace afterglow
