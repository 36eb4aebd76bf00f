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

/// The smallest rectangle around the places where `test(pixel of a, pixel of b)` holds.
template <class Test>
PixelRect bounds_where(const Image& a, const Image& b, Test test) {
    PixelRect bounds;
    for (int y = 0; y < a.height(); ++y) {
        const auto row_a = a.row(y);
        const auto row_b = b.row(y);
        int left = 0;
        int right = a.width();
        while (left < right && !test(row_a[left], row_b[left])) ++left;
        while (left < right && !test(row_a[right - 1], row_b[right - 1])) --right;
        bounds = enclose(bounds, {left, y, {right - left, 1}});
    }
    return bounds;
}

}  // namespace afterglow
