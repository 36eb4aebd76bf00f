// A rectangle of pixels.
#pragma once

#include <algorithm>
#include <optional>

#include "image/image.hpp"

namespace afterglow {

struct PixelRect {
    int x = 0;
    int y = 0;
    Size size;

    [[nodiscard]] int right() const { return x + size.width; }
    [[nodiscard]] int bottom() const { return y + size.height; }
    [[nodiscard]] bool empty() const { return size.area() == 0; }
    bool operator==(const PixelRect&) const = default;
};

/// The smallest rectangle that holds both.
inline PixelRect enclose(PixelRect a, PixelRect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, {std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y}};
}

/// The part of the picture's row `y` that lies in `rect`.
template <class AnyImage>
auto row_within(AnyImage& image, PixelRect rect, int y) {
    return image.row(y).subspan(rect.x, rect.size.width);
}

inline void erase(Image& image, PixelRect rect) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
        std::ranges::fill(row_within(image, rect, y), Color{0, 0, 0, 0});
    }
}

/// `from` must lie within `source`, and its copy at (x, y) within `into`.
inline void copy_rect(const Image& source, PixelRect from, Image& into, int x, int y) {
    for (int row = 0; row < from.size.height; ++row)
        std::ranges::copy(row_within(source, from, from.y + row), &into.at(x, y + row));
}

inline Image cut_rect(const Image& source, PixelRect rect) {
    Image part = Image::unfilled(rect.size);
    copy_rect(source, rect, part, 0, 0);
    return part;
}

/// Calls `visit(pixel, the nearest pixel in rect)` for the picture's pixels around `rect`.
template <class AnyImage, class Visit>
void visit_ring(AnyImage& image, PixelRect rect, int reach, Visit visit) {
    const int right = std::min(rect.right() + reach, image.width());
    const int bottom = std::min(rect.bottom() + reach, image.height());
    for (int y = std::max(rect.y - reach, 0); y < bottom; ++y) {
        const int row = std::clamp(y, rect.y, rect.bottom() - 1);
        for (int x = std::max(rect.x - reach, 0); x < right; ++x) {
            if (row == y && x == rect.x) x = rect.right();
            if (x < right)
                visit(image.at(x, y), image.at(std::clamp(x, rect.x, rect.right() - 1), row));
        }
    }
}

/// Repeats the edges of `rect` outwards, so that an engine's filter meets no other colour there.
inline void extrude(Image& image, PixelRect rect, int reach) {
    visit_ring(image, rect, reach, [](Color& pixel, Color edge) { pixel = edge; });
}

/// The smallest rectangle around the places where `test(pixel of a, pixel of b)` holds.
/// With `part`, only that is searched, and the result is measured from its corner.
template <class Test>
PixelRect bounds_where(const Image& a, const Image& b, Test test,
                       std::optional<PixelRect> part = {}) {
    const PixelRect rect = part.value_or(PixelRect{.size = a.size()});
    PixelRect bounds;
    for (int y = 0; y < rect.size.height; ++y) {
        const auto row_a = row_within(a, rect, rect.y + y);
        const auto row_b = row_within(b, rect, rect.y + y);
        int left = 0;
        int right = rect.size.width;
        while (left < right && !test(row_a[left], row_b[left])) ++left;
        while (left < right && !test(row_a[right - 1], row_b[right - 1])) --right;
        bounds = enclose(bounds, {left, y, {right - left, 1}});
    }
    return bounds;
}

}  // namespace afterglow
