#include "console/fit/legal.hpp"

#include "console/check.hpp"
#include "image/colors.hpp"
#include "image/rect.hpp"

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

}  // namespace

std::optional<Tiled> read_legal(const Image& image, const ConsoleRequest& request,
                                const Palette& locked) {
    if (!has_at_most(256, image)) return {};
    const auto read = [&](const Image& art) -> std::optional<Tiled> {
        Verdict verdict =
            check_picture(art, request, locked.empty() ? std::nullopt : std::optional(locked[0]));
        if (!verdict.legal() || !keeps(verdict.picture, locked)) return {};
        return std::move(verdict.picture);
    };
    if (auto whole = read(image)) return whole;

    const PixelRect part =
        bounds_where(image, image, [](Color color, Color) { return is_solid(color); });
    if (request.frame || part.size == image.size() || part.size.area() == 0) return {};
    const std::optional<Tiled> art = read(cut_rect(image, part));
    if (!art) return {};
    Image framed = image;
    std::ranges::replace_if(framed.pixels(), std::not_fn(is_solid), art->palettes[0][0].color);
    return read(framed);
}

}  // namespace afterglow
