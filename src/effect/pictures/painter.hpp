// Paints smooth-edged shapes and lettering. Places are in pixels, with y down.
#pragma once

#include <functional>
#include <string_view>

#include "effect/pictures/pattern.hpp"
#include "image/image.hpp"

namespace afterglow {

inline vec4 ink(Color color) { return vec4(color.r, color.g, color.b, color.a) / 255.F; }

class Painter {
public:
    Image image;

    Painter(Size size, uint32_t background) : image(size, rgb(background)) {}

    /// Lays `paint` over a pixel, if there is one at that place.
    void dab(ivec2 at, vec4 paint);

    /// Lays `paint(centre)` over each pixel between two corners.
    void shade(vec2 low, vec2 high, const std::function<vec4(vec2)>& paint);
    void shade(const std::function<vec4(vec2)>& paint);

    void box(vec2 corner, vec2 size, vec4 paint);
    void disc(vec2 center, float radius, vec4 paint);
    void ring(vec2 center, float radius, float width, vec4 paint);
    void line(vec2 from, vec2 to, float width, vec4 paint);

    /// Light that fades out at `radius`.
    void glow(vec2 center, float radius, vec4 paint);

    /// A convex shape, with its corners clockwise.
    void polygon(std::initializer_list<vec2> corners, vec4 paint);

    /// A line through `place(t)` for t from 0 to 1, in `steps` straight pieces.
    void curve(int steps, float width, vec4 paint, const std::function<vec2(float)>& place);

    /// Capitals, digits and spaces in single strokes, centred on `center`.
    void write(std::string_view text, vec2 center, float height, float width, vec4 paint);
};

}  // namespace afterglow
