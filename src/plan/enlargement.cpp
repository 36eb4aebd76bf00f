#include "plan/enlargement.hpp"

#include <numeric>
#include <ranges>

namespace afterglow {

int shaped_width(int width, Size pixel_shape) {
    return (width * pixel_shape.width + pixel_shape.height / 2) / pixel_shape.height;
}

LiveMapping scaling(const Pair& grid, int scale, Size pixel_shape) {
    const Pair size("scaled_width", "scaled_height",
                    [&](size_t axis) { return grid[axis] * scale; });
    if (pixel_shape.width == pixel_shape.height) return {size, {scale, scale}};
    const int width = shaped_width(size.x.whole(), pixel_shape);
    const int common = std::gcd(width, grid.x.whole());
    return {{width, size.y}, {width / common, scale}, {grid.x.whole() / common, 1}};
}

LiveMapping covering(Size grid, Size size, bool centred) {
    const bool by_width = int64_t{size.width} * grid.height >= int64_t{size.height} * grid.width;
    const Axis axis = by_width ? Axis{size.width, grid.width} : Axis{size.height, grid.height};
    const auto along = [&](int Size::* side) {
        const int spare = grid.*side * axis.span - size.*side * axis.parts;
        return Axis{axis.span, axis.parts, centred ? spare / 2 : 0};
    };
    return LiveMapping::of({size, along(&Size::width), along(&Size::height)});
}

LiveMapping into_room(const LiveMapping& own, Framing::Room room) {
    // A mapping is a ratio of ints. These many parts hold any zoom to a fraction of a pixel, and
    // leave a shader's products within 32 bits.
    constexpr int finest_parts = 16384;
    const Pair space = {Formula::variable("room_width", own.size.x.value()),
                        Formula::variable("room_height", own.size.y.value())};
    const Pair fits = {space.x / own.size.x, space.y / own.size.y};
    const Pair zoom("zoom", "zoom_y", [&](size_t axis) {
        return room == Framing::Room::filled ? fits[axis]
                                             : pick(space.x > 0, min(fits.x, fits.y), 1);
    });
    const Pair finer("finer", "finer_y",
                     [&](size_t axis) { return floor(finest_parts / own.parts[axis]); });
    const auto grown = [&](const Pair& lengths) {
        return [&](size_t axis) { return rounded(lengths[axis] * zoom[axis] * finer[axis]); };
    };
    return {
        {"out_width", "out_height",
         [&](size_t axis) { return max(1, rounded(own.size[axis] * zoom[axis])); }},
        {"out_span", "out_span_y", grown(own.span)},
        {"out_parts", "out_parts_y", [&](size_t axis) { return own.parts[axis] * finer[axis]; }},
        {"out_shift", "out_shift_y", grown(own.shift)}};
}

Pitch pitch_after(std::span<const LiveMapping> coarsenings, int fallback) {
    Pitch pitch;
    for (const LiveMapping& by : std::views::reverse(coarsenings)) {
        pitch = {{"cell_width", "cell_height",
                  [&](size_t axis) { return pitch.size[axis] * by.span[axis] / by.parts[axis]; }},
                 {"pitch_shift_x", "pitch_shift_y", [&](size_t axis) {
                      return (pitch.shift[axis] * by.span[axis] + by.shift[axis]) / by.parts[axis];
                  }}};
    }
    // A line needs two pixels. Failing that, several cells share one.
    pitch.size = {"pitch_x", "pitch_y", [&](size_t axis) {
                      const Formula& size = pitch.size[axis];
                      return size * pick(size < 2, ceil(fallback / size), 1);
                  }};
    return pitch;
}

}  // namespace afterglow
