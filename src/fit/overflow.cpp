#include "fit/overflow.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/limits.hpp"
#include "effect/grid.hpp"
#include "image/blend.hpp"

namespace afterglow {
namespace {

/// How far the stack draws outside a shape, in the source's pixels: left, up, right and down. It is
/// followed only until an effect makes a new frame.
std::array<int, 4> reach_of(const Look& look, Size frame) {
    std::array<int, 4> total{};
    double cell = 1;
    for (const Layer* layer : active_layers(look)) {
        const Definition& effect = *layer->definition;
        const Settings settings = evaluate(*layer, 0);
        if (effect.screen_pitch > 0 || (effect.grid && effect.grid->reframes)) break;
        if (effect.grid && !mixes(*layer)) {
            const Mapping mapping = effect.grid->map(frame, settings);
            frame = mapping.size;
            cell *= double(mapping.x.span) / mapping.x.parts;
        }
        if (effect.reach.empty() || !settings.meets(effect.reach_when)) continue;
        for (size_t side = 0; side < total.size(); ++side) {
            const bool all_round = effect.reach.size() == 1;
            double most = all_round ? 1 : 0;
            for (const Key& key : layer->tracks[effect.reach[all_round ? 0 : side % 2]])
                most =
                    std::max(most, std::get<double>(key.value) * (all_round || side >= 2 ? 1 : -1));
            total[side] += static_cast<int>(std::ceil(most * cell));
        }
    }
    return total;
}

}  // namespace

std::string Overflow::describe() const {
    constexpr size_t most_named = 8;
    std::vector<std::string> names;
    for (const int frame : std::span(frames).first(std::min(frames.size(), most_named)))
        names.push_back(concat(frame + 1));
    if (frames.size() > most_named) names.push_back(concat(frames.size() - most_named, " more"));
    const std::string last = names.back();
    names.pop_back();
    return concat("the look is cut off at the edge of ",
                  names.empty() ? "frame " : concat("frames ", join(names, ", "), " and "), last);
}

std::vector<PixelRect> sprite_bounds(const Sheet& sheet, const Image& picture) {
    std::vector<PixelRect> bounds;
    for (const SheetFrame& frame : sheet.frames) {
        Image upright(frame.size);
        unpack_frame(picture, frame, upright, 0, 0);
        bounds.push_back(is_opaque(upright) ? PixelRect{}
                                            : shown_bounds(upright, {0, 0, frame.size}));
    }
    return bounds;
}

Overflow find_overflow(const Look& look, const Footage& source,
                       const std::function<std::span<const PixelRect>()>& sprites) {
    const Sheet& sheet = *source.sheet();
    const auto [left, up, right, down] = reach_of(look, sheet.frame_size());
    Overflow overflow;
    if (left + up + right + down == 0) return overflow;
    const std::set<int> in_use(source.frames_in_use().begin(), source.frames_in_use().end());
    for (int index = 0; const PixelRect sprite : sprites()) {
        const Size size = sheet.frames[index++].size;
        const int beyond =
            std::max({left - sprite.x, up - sprite.y, sprite.right() + right - size.width,
                      sprite.bottom() + down - size.height});
        const bool is_used = in_use.empty() || in_use.contains(index - 1);
        if (sprite.empty() || beyond <= look.frame_padding || !is_used) continue;
        overflow.frames.push_back(index - 1);
        overflow.padding = std::clamp(beyond, overflow.padding, limits::sheet_gap);
    }
    return overflow;
}

}  // namespace afterglow
