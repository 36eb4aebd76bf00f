#include "image/blend.hpp"

#include <algorithm>
#include <bit>

namespace afterglow {

Color over(Color top, Color bottom) {
    if (top.a == 255) return top;
    if (top.a == 0) return bottom;
    const int top_weight = top.a * 255;
    const int bottom_weight = bottom.a * (255 - top.a);
    const int total = top_weight + bottom_weight;
    const auto mix = [&](int upper, int lower) {
        return static_cast<uint8_t>((upper * top_weight + lower * bottom_weight + total / 2) /
                                    total);
    };
    return {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b),
            static_cast<uint8_t>((total + 127) / 255)};
}

bool is_opaque(const Image& image) {
    for (int y = 0; y < image.height(); ++y) {
        // With no branch inside a row, it compiles to vector code.
        uint32_t common = UINT32_MAX;
        for (const Color color : image.row(y)) common &= std::bit_cast<uint32_t>(color);
        if (std::bit_cast<Color>(common).a != 255) return false;
    }
    return true;
}

bool has_hidden(const Image& image) {
    for (int y = 0; y < image.height(); ++y) {
        uint32_t hidden = 0;
        for (const Color color : image.row(y)) {
            const auto bits = std::bit_cast<uint32_t>(color);
            hidden |= (bits & std::bit_cast<uint32_t>(Color{0, 0, 0, 255})) == 0 ? bits : 0;
        }
        if (hidden != 0) return true;
    }
    return false;
}

Image without_hidden(Image image) {
    std::ranges::replace_if(
        image.pixels(), [](Color color) { return color.a == 0; }, Color{0, 0, 0, 0});
    return image;
}

Image flatten(Image image, Color background) {
    if (is_opaque(image)) return image;
    background.a = 255;
    for (Color& color : image.pixels()) color = over(color, background);
    return image;
}

Image opaque_if_unseen(Image image) {
    if (std::ranges::all_of(image.pixels(), [](Color color) { return color.a == 0; })) {
        for (Color& color : image.pixels()) color.a = 255;
    }
    return image;
}

}  // namespace afterglow
