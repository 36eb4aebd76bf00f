#include "app/editing/picking.hpp"

#include <algorithm>
#include <cmath>

#include "effect/pictures/sample.hpp"
#include "palette/palette.hpp"
#include "plan/sheet_plan.hpp"

namespace afterglow {
namespace {

using Place = std::array<double, 2>;

Place pixel_middle(Place fraction, Size size) {
    const auto along = [](double part, int length) {
        return std::clamp(std::floor(part * length), 0.0, length - 1.0) + 0.5;
    };
    return {along(fraction[0], size.width), along(fraction[1], size.height)};
}

std::optional<Color> solid_color_at(const Image& image, Place place) {
    const auto [x, y] = place;
    if (x < 0 || y < 0 || x >= image.width() || y >= image.height()) return {};
    const Color color = image.at(static_cast<int>(x), static_cast<int>(y));
    if (color.a == 0) return {};
    return Color{color.r, color.g, color.b, 255};
}

/// A place on a sheet as one on this frame, upright and untrimmed, if it lies there.
std::optional<Place> place_on_frame(const SheetFrame& frame, Place place) {
    const Size size = frame.stored.size;
    const double x = place[0] - frame.stored.x;
    const double y = place[1] - frame.stored.y;
    if (x < 0 || y < 0 || x >= size.width || y >= size.height) return {};
    return frame.rotated ? Place{frame.x + y, frame.y + size.width - x}
                         : Place{frame.x + x, frame.y + y};
}

/// From the tile at that place of what `unscale` has made.
std::optional<Color> unscaled_color_at(const Plan& plan, const Image& tiles, Size count, int index,
                                       Place place) {
    const int target = plan.unscaled_target();
    const FrameGrid cells{plan.passes[target].size(), count};
    if (cells.size() != tiles.size()) return {};
    return solid_color_at(cut_rect(tiles, cells[index]), plan.place_on(target, place));
}

/// Null unless that plan unscales, and has been drawn.
const Image* unscaled_by(const Plan& plan, std::span<const Picture> unscaled, size_t batch) {
    return batch < unscaled.size() && plan.unscaled_target() != source_target
               ? unscaled[batch].image.get()
               : nullptr;
}

std::optional<Color> sheet_color_at(const SheetPlan& whole, const Footage& source,
                                    std::span<const Picture> unscaled, Place place) {
    place = pixel_middle(place, whole.layout->size);
    for (const SheetBatch& batch : whole.batches) {
        for (int tile = 0; tile < std::ssize(batch.frames); ++tile) {
            const auto within = place_on_frame(whole.layout->frames[batch.frames[tile]], place);
            if (!within) continue;
            if (const Image* art = unscaled_by(batch.plan, unscaled, &batch - whole.batches.data()))
                return unscaled_color_at(batch.plan, *art, batch.tiles.count, tile, *within);
            const SheetFrame& frame = source.sheet()->frames[batch.frames[tile]];
            Image upright(frame.size, Color{0, 0, 0, 0});
            unpack_frame(*source.first().image, frame, upright, 0, 0);
            return solid_color_at(upright, batch.plan.place_on(source_target, *within));
        }
    }
    return {};
}

std::optional<Color> frame_color_at(const Look& look, const Image& image,
                                    std::span<const Picture> unscaled, double time, Place place,
                                    const PlanOptions& options) {
    const Size size = fit_within(image.size(), {options.largest_side, options.largest_side});
    const auto plan = make_plan(look, size, time, options);
    if (!plan) return {};
    place = pixel_middle(place, plan->size);
    if (const Image* art = unscaled_by(*plan, unscaled, 0))
        return unscaled_color_at(*plan, *art, {1, 1}, 0, place);
    const auto [x, y] = plan->place_on(source_target, place);
    return solid_color_at(image,
                          {x * image.width() / size.width, y * image.height() / size.height});
}

}  // namespace

std::optional<Color> source_color_at(const Look& look, const Footage& source,
                                     std::span<const Picture> unscaled, double time, Place place,
                                     int largest_side) {
    const PlanOptions options{.largest_side = largest_side};
    if (!source) return frame_color_at(look, sample_picture(), unscaled, time, place, options);
    if (source.is_whole_sheet()) {
        const auto whole = plan_sheet(look, *source.sheet(), time, options);
        return whole ? sheet_color_at(*whole, source, unscaled, place) : std::nullopt;
    }
    const FuturePicture frame = source.frame_at(time);
    const Picture& shown = *frame && **frame ? picture_in(frame) : source.first();
    return frame_color_at(look, *shown.image, unscaled, time, place, options);
}

Result<> add_swapped_color(Layer& effect, Color color) {
    const auto listed = [&](SwapParam param) {
        return parse_palette(format_value(effect.track(Role::swap, param)[0].value))
            .value_or(Palette{});
    };
    Palette from = listed(swap_from);
    const Palette to = listed(swap_to);
    if (std::ranges::count(from, color) > 0) return {};
    if (from.size() == limits::palette_colors)
        return fail("A palette holds at most ", limits::palette_colors,
                    " colours; remove one first");

    if (to.empty() || to.size() == from.size()) {
        Palette partners = to.empty() ? from : to;
        partners.push_back(color);
        effect.track(Role::swap, swap_to) = {{format_palette(partners)}};
    }
    from.push_back(color);
    effect.track(Role::swap, swap_from) = {{format_palette(from)}};
    return {};
}

}  // namespace afterglow
