#include "console/fit/legal.hpp"

#include <cmath>
#include <map>
#include <set>

#include "console/check.hpp"
#include "image/colors.hpp"
#include "image/rect.hpp"
#include "palette/color_space.hpp"

namespace afterglow {
namespace {

bool keeps(const Tiled& picture, const Palette& locked) {
    if (locked.empty()) return true;
    if (picture.rules().first == FirstEntry::backdrop && picture.palettes[0][0].color != locked[0])
        return false;
    return std::ranges::all_of(locked, [&](Color color) {
        return std::ranges::any_of(picture.palettes, [&](const SubPalette& palette) {
            return std::ranges::count(palette, color, &Ink::color) > 0;
        });
    });
}

/// The cell's most used colours, as many as a sub-palette holds beside any that all of them share.
Palette commonest_in(const Image& cell, const Tiled& picture) {
    const Rules rules = picture.rules();
    const auto pixels = cell.pixels();
    Palette colors;
    if (rules.first != FirstEntry::own) colors.push_back(picture.palettes[0][0].color);
    while (std::ssize(colors) < rules.colors) {
        colors.push_back(std::ranges::max(pixels, {}, [&](Color color) {
            return std::ranges::count(colors, color) > 0 ? 0 : std::ranges::count(pixels, color);
        }));
    }
    return colors;
}

/// Returns the sum of the squares of what changed.
float redraw_in(Image& cell, const Palette& colors) {
    float change = 0;
    for (Color& pixel : cell.pixels()) {
        const auto distance = [own = pixel](Color color) {
            return color.a != own.a ? 9.0F : distance_squared(to_oklab(color), to_oklab(own));
        };
        pixel = std::ranges::min(colors, {}, distance);
        change += distance(pixel);
    }
    return change;
}

/// Each cell at fault takes the sub-palette of a sound one. With `may_add`, it may only lose its
/// rarest colours.
Image mended(const Verdict& verdict, std::span<const CellFault> faults, bool may_add) {
    const Tiled& picture = verdict.picture;
    const CellGrid grid(picture.size, picture.rules());
    std::set<int> faulty;
    for (const CellFault& fault : faults) faulty.insert(grid.cell_at(fault.cell.x, fault.cell.y));
    std::map<int, Palette> sound;
    for (int place = 0; const MapEntry& entry : picture.map) {
        if (faulty.contains(grid.cell_of_tile(place++)) || sound.contains(entry.palette)) continue;
        for (const Ink& ink : picture.palettes[entry.palette])
            sound[entry.palette].push_back(ink.color);
    }
    Image image = draw_tiled(picture);
    for (const CellFault& fault : faults) {
        const Image cell = cut_rect(image, fault.cell);
        float least = INFINITY;
        const auto try_colors = [&](const Palette& colors) {
            Image tried = cell;
            const float change = redraw_in(tried, colors);
            if (change < least)
                copy_rect(tried, {0, 0, cell.size()}, image, fault.cell.x, fault.cell.y);
            least = std::min(least, change);
        };
        for (const auto& [number, colors] : sound) try_colors(colors);
        if (may_add && fault.kind == CellFault::Kind::colors)
            try_colors(commonest_in(cell, picture));
    }
    return image;
}

std::optional<Tiled> read_whole(const Image& image, const ConsoleRequest& request,
                                const Palette& locked) {
    const std::optional<Color> backdrop = locked.empty() ? std::nullopt : std::optional(locked[0]);
    Verdict verdict = check_picture(image, request, backdrop);
    if (verdict.too_large() || 2 * std::ssize(verdict.foreign) >= count_colors(image)) return {};
    // More than these are no slip: the picture was not drawn for this machine.
    const int most_faults = CellGrid(verdict.picture.size, request.rules()).count() / 32;
    constexpr int most_rounds = 2;
    for (int round = 0;; ++round) {
        std::vector<CellFault> faults = verdict.cells;
        std::erase_if(
            faults, [](const CellFault& fault) { return fault.kind == CellFault::Kind::foreign; });
        if (faults.empty()) break;
        if (round == most_rounds || std::ssize(faults) > most_faults) return {};
        verdict = check_picture(mended(verdict, faults, round == 0), request, backdrop);
    }
    return keeps(verdict.picture, locked) ? std::optional(std::move(verdict.picture))
                                          : std::nullopt;
}

}  // namespace

std::optional<Tiled> read_art(const Image& image, const ConsoleRequest& request,
                              const Palette& locked) {
    if (!has_at_most(most_colors_of_art, image)) return {};
    const PixelRect part =
        bounds_where(image, image, [](Color color, Color) { return is_solid(color); });
    const bool has_bars = !request.frame && part.size != image.size() && part.size.area() > 0;
    std::optional<Tiled> whole = read_whole(image, request, locked);
    const auto changes_art = [&](const Tiled& picture) {
        return count_colors(cut_rect(draw_tiled(picture), part)) <
               count_colors(cut_rect(image, part));
    };
    if (!has_bars ||
        (whole && std::ssize(whole->tiles) <= request.budget() && !changes_art(*whole)))
        return whole;

    const std::optional<Tiled> art = read_whole(cut_rect(image, part), request, locked);
    if (!art) return whole;
    Image framed = image;
    std::ranges::replace_if(framed.pixels(), std::not_fn(is_solid), art->palettes[0][0].color);
    copy_rect(draw_tiled(*art), {0, 0, part.size}, framed, part.x, part.y);
    return read_whole(framed, request, locked);
}

}  // namespace afterglow
