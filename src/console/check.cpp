#include "console/check.hpp"

#include <map>
#include <numeric>

#include "console/arrange.hpp"
#include "console/inked.hpp"
#include "image/colors.hpp"

namespace afterglow {
namespace {

using Kind = CellFault::Kind;

/// In pixels.
constexpr int most_read_of_art = 1 << 23;
constexpr int most_read = 1 << 20;

ColorSet without(ColorSet set, std::optional<int> color) {
    if (color) std::erase(set, *color);
    return set;
}

class Checker {
public:
    Checker(const Inked& inked, const ConsoleRequest& request)
        : inked_(inked),
          request_(request),
          rules_(request.rules()),
          grid_(inked.tiles, rules_),
          room_(rules_.colors - (rules_.first == FirstEntry::own ? 0 : 1)),
          sets_(grid_.count()),
          narrow_(grid_.count()),
          foreign_(grid_.count()) {
        const int wide = request.machine->pixel_width;
        for (int y = 0; y < inked.size.height; ++y) {
            for (int x = 0; x < inked.size.width; ++x) {
                const int cell = grid_.cell_at(x, y);
                ColorSet& set = sets_[cell];
                const auto place = std::ranges::lower_bound(set, inked.at(x, y));
                if (place == set.end() || *place != inked.at(x, y))
                    set.insert(place, inked.at(x, y));
                if (inked.at(x, y) != inked.at(x - x % wide, y)) narrow_[cell] = true;
                if (inked.is_foreign[size_t(y) * inked.size.width + x]) foreign_[cell] = true;
            }
        }
    }

    /// The colours that might be shared, the likeliest first.
    [[nodiscard]] std::vector<std::optional<int>> backdrops(std::optional<Color> wanted) const {
        if (rules_.first == FirstEntry::own) return {std::nullopt};
        if (inked_.clear) return {inked_.clear};
        const auto own = std::ranges::find(inked_.inks, wanted, &Ink::color);
        if (own != inked_.inks.end()) return {static_cast<int>(own - inked_.inks.begin())};
        // A cell or a sub-palette that is full must hold the backdrop. Otherwise it is a common
        // colour.
        std::vector<std::array<int, 3>> worth(inked_.inks.size());
        std::vector<ColorSet> packable;
        for (const ColorSet& set : sets_) {
            if (std::ssize(set) <= rules_.colors && rules_.palettes > 0) packable.push_back(set);
            for (const int color : set) {
                worth[color][0] += std::ssize(set) == rules_.colors ? 1 : 0;
                ++worth[color][2];
            }
        }
        for (const ColorSet& palette :
             pack_colors(std::move(packable), rules_.colors, rules_.palettes)) {
            for (const int color : palette)
                worth[color][1] += std::ssize(palette) == rules_.colors ? 1 : 0;
        }
        std::vector<int> order(worth.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, std::greater(),
                          [&](int color) { return std::pair(worth[color], -color); });
        std::erase_if(order,
                      [&, most = worth[order[0]][0]](int color) { return worth[color][0] < most; });
        constexpr size_t most_tried = 16;
        order.resize(std::min(order.size(), most_tried));
        return {order.begin(), order.end()};
    }

    [[nodiscard]] Verdict with_backdrop(std::optional<int> backdrop) const {
        Verdict verdict{.size = inked_.size, .budget = request_.budget()};
        std::vector<ColorSet> needs;
        std::vector<ColorSet> packable;
        for (int cell = 0; cell < grid_.count(); ++cell) {
            const ColorSet& need = needs.emplace_back(without(sets_[cell], backdrop));
            if (const auto kind = fault_of(cell, need)) {
                verdict.cells.push_back(fault_at(cell, *kind, backdrop));
            } else if (rules_.palettes > 0) {
                packable.push_back(need);
            }
        }
        const auto packed = pack_colors(std::move(packable), room_, rules_.palettes);
        verdict.palettes = static_cast<int>(packed.size());
        verdict.picture = arrange_tiles(inked_, request_, needs, packed, backdrop);
        if (verdict.palettes > rules_.palettes) mark_spare_palettes(verdict, backdrop);
        std::vector<bool> unmarked = foreign_;
        for (const CellFault& fault : verdict.cells)
            unmarked[grid_.cell_at(fault.cell.x, fault.cell.y)] = false;
        for (int cell = 0; cell < grid_.count(); ++cell) {
            if (unmarked[cell]) verdict.cells.push_back(fault_at(cell, Kind::foreign, backdrop));
        }
        return verdict;
    }

private:
    [[nodiscard]] std::optional<Kind> fault_of(int cell, const ColorSet& need) const {
        if (std::ssize(need) > room_) return Kind::colors;
        if (narrow_[cell]) return Kind::width;
        if (need.size() == 2 &&
            !go_together(*request_.machine, inked_.inks[need[0]], inked_.inks[need[1]]))
            return Kind::brightness;
        return {};
    }

    [[nodiscard]] CellFault fault_at(int cell, Kind kind, std::optional<int> backdrop) const {
        const auto own = std::ssize(without(sets_[cell], backdrop));
        return {kind, grid_.rect_of(cell, inked_.size),
                static_cast<int>(own) + (rules_.first == FirstEntry::backdrop ? 1 : 0)};
    }

    /// The cells of the sub-palettes that are used least.
    void mark_spare_palettes(Verdict& verdict, std::optional<int> backdrop) const {
        std::map<int, int> palette_of;
        for (int place = 0; const MapEntry& entry : verdict.picture.map)
            palette_of[grid_.cell_of_tile(place++)] = entry.palette;
        std::vector<std::vector<int>> users(verdict.palettes);
        for (const auto& [cell, palette] : palette_of) {
            if (palette < verdict.palettes) users[palette].push_back(cell);
        }
        std::ranges::sort(users, {}, [](const std::vector<int>& cells) {
            return std::pair(-std::ssize(cells), cells);
        });
        for (const auto& cells : std::span(users).subspan(rules_.palettes)) {
            for (const int cell : cells)
                verdict.cells.push_back(fault_at(cell, Kind::palettes, backdrop));
        }
    }

    const Inked& inked_;
    const ConsoleRequest& request_;
    Rules rules_;
    CellGrid grid_;
    int room_;
    std::vector<ColorSet> sets_;
    std::vector<bool> narrow_;
    std::vector<bool> foreign_;
};

std::string counted(size_t count, std::string_view one, std::string_view many) {
    return concat(count, ' ', count == 1 ? one : many);
}

}  // namespace

bool Verdict::too_large() const {
    const Size screen = picture.machine->screen;
    if (picture.frame || picture.use.is_map) return tiles_for(size) != picture.size;
    return size.width > screen.width || size.height > screen.height;
}

bool Verdict::legal() const {
    return !too_large() && foreign.empty() && cells.empty() &&
           palettes <= picture.rules().palettes && std::ssize(picture.tiles) <= budget;
}

Verdict check_picture(const Image& image, const ConsoleRequest& request,
                      std::optional<Color> backdrop) {
    const int most = has_at_most(most_colors_of_art, image) ? most_read_of_art : most_read;
    // Whole cells, of any machine.
    const Size read{image.width(), std::min(image.height(), most / image.width() / 16 * 16)};
    const Inked inked = read_inks(cut_rect(image, {0, 0, read}), request);
    const Checker checker(inked, request);
    const auto badness = [](const Verdict& verdict) {
        return std::pair(verdict.cells.size(), verdict.picture.tiles.size());
    };
    std::optional<Verdict> best;
    for (const std::optional<int> tried : checker.backdrops(backdrop)) {
        Verdict verdict = checker.with_backdrop(tried);
        verdict.foreign = inked.foreign;
        verdict.snapped = inked.snapped;
        if (!best || badness(verdict) < badness(*best)) best = std::move(verdict);
        if (best->legal() || inked.foreign.size() > most_colors_of_art) break;
    }
    best->size = image.size();
    best->colors = static_cast<int>(inked.inks.size()) - (inked.clear ? 1 : 0);
    return std::move(*best);
}

std::vector<std::string> describe_faults(const Verdict& verdict) {
    const Console& machine = *verdict.picture.machine;
    const Rules& rules = verdict.picture.rules();
    std::vector<std::string> faults;
    if (verdict.too_large())
        faults.push_back(concat("It is ", format_size(verdict.size),
                                verdict.picture.frame || verdict.picture.use.is_map
                                    ? ", too large to read whole"
                                    : ", and the screen is " + format_size(machine.screen)));
    if (!verdict.foreign.empty()) {
        faults.push_back(concat(
            counted(verdict.foreign.size(), "colour is", "colours are"), " not the machine's, ",
            verdict.foreign.size() > 1 ? "such as " : "namely ", format_color(verdict.foreign[0])));
    }
    const auto add = [&](Kind kind, const std::string& what) {
        if (const size_t count = std::ranges::count(verdict.cells, kind, &CellFault::kind))
            faults.push_back(concat(counted(count, "cell has ", "cells have "), what));
    };
    add(Kind::colors,
        rules.first == FirstEntry::backdrop
            ? concat("more than ", rules.colors - 1, " colours beside the backdrop")
            : concat("more than ", rules.colors - (rules.first == FirstEntry::clear ? 1 : 0),
                     " colours"));
    add(Kind::brightness, describe_fault({Kind::brightness}));
    add(Kind::width, describe_fault({Kind::width}));
    if (verdict.palettes > rules.palettes)
        faults.push_back(concat("It needs ", verdict.palettes, " sub-palettes, and there ",
                                rules.palettes == 1 ? "is " : "are ", rules.palettes));
    if (std::ssize(verdict.picture.tiles) > verdict.budget)
        faults.push_back(describe_excess(verdict.picture.tiles.size(), verdict.budget));
    return faults;
}

std::string describe_snapping(const Verdict& verdict) {
    if (verdict.snapped.empty()) return "";
    const auto& [color, ink] = verdict.snapped[0];
    return concat(counted(verdict.snapped.size(), "colour is", "colours are"),
                  " taken as the nearest of the ", verdict.picture.machine->title, "'s, ",
                  verdict.snapped.size() > 1 ? "such as " : "namely ", format_color(color), " as ",
                  format_color(ink.color));
}

std::string describe_excess(size_t tiles, int budget) {
    return concat("It needs ", tiles, " tiles, and the budget is ", budget);
}

std::string describe_fault(const CellFault& fault) {
    if (fault.kind == Kind::foreign) return "a colour that is not the machine's";
    if (fault.kind == Kind::brightness) return "a bright colour beside one that is not";
    if (fault.kind == Kind::width) return "pixels that are not two wide";
    return fault.kind == Kind::colors ? concat(fault.colors, " colours") : "a sub-palette too many";
}

}  // namespace afterglow
