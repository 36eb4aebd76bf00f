// The blend modes of W3C's Compositing and Blending Level 1, on whole levels as Aseprite has them.
#include <algorithm>
#include <array>
#include <cmath>

#include "image/read/aseprite/sprite.hpp"

namespace afterglow::aseprite {
namespace {

using Units = std::array<double, 3>;

int quotient(int a, int b) { return (a * 255 + b / 2) / b; }
int screened(int a, int b) { return a + b - scaled(a, b); }
int hard_lit(int below, int light) {
    return light < 128 ? scaled(below, 2 * light) : screened(below, 2 * light - 255);
}

int soft_lit(double below, double light) {
    const double lifted =
        below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    return to_byte(light <= 0.5 ? below - (1 - 2 * light) * below * (1 - below)
                                : below + (2 * light - 1) * (lifted - below));
}

int blend_channel(Blend mode, int below, int above) {
    switch (mode) {
        case Blend::multiply:
            return scaled(below, above);
        case Blend::screen:
            return screened(below, above);
        case Blend::overlay:
            return hard_lit(above, below);
        case Blend::darken:
            return std::min(below, above);
        case Blend::lighten:
            return std::max(below, above);
        case Blend::color_dodge:
            return blend_channel(Blend::divide, below, 255 - above);
        case Blend::color_burn:
            return 255 - blend_channel(Blend::divide, 255 - below, above);
        case Blend::hard_light:
            return hard_lit(below, above);
        case Blend::soft_light:
            return soft_lit(below / 255.0, above / 255.0);
        case Blend::difference:
            return std::abs(below - above);
        case Blend::exclusion:
            return below + above - 2 * scaled(below, above);
        case Blend::addition:
            return std::min(below + above, 255);
        case Blend::subtract:
            return std::max(below - above, 0);
        case Blend::divide:
            return below == 0 ? 0 : below >= above ? 255 : quotient(below, above);
        default:
            return above;
    }
}

double luminosity_of(Units c) { return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2]; }
double saturation_of(Units c) { return std::ranges::max(c) - std::ranges::min(c); }

Units with_luminosity(Units c, double wanted) {
    const double change = wanted - luminosity_of(c);
    for (double& channel : c) channel += change;
    const double middle = luminosity_of(c);
    const auto [least, most] = std::ranges::minmax(c);
    for (double& channel : c) {
        if (least < 0) channel = middle + (channel - middle) * middle / (middle - least);
        if (most > 1) channel = middle + (channel - middle) * (1 - middle) / (most - middle);
    }
    return c;
}

Units with_saturation(Units c, double wanted) {
    const auto [least, most] = std::ranges::minmax(c);
    for (double& channel : c)
        channel = most > least ? (channel - least) * wanted / (most - least) : 0;
    return c;
}

/// The colour that `top` lays on an opaque `bottom`, with its own alpha.
Color blend_color(Blend mode, Color bottom, Color top) {
    if (mode < Blend::hue || mode > Blend::luminosity) {
        const auto channel = [&](uint8_t Color::* which) {
            return static_cast<uint8_t>(blend_channel(mode, bottom.*which, top.*which));
        };
        return {channel(&Color::r), channel(&Color::g), channel(&Color::b), top.a};
    }
    const Units below{bottom.r / 255.0, bottom.g / 255.0, bottom.b / 255.0};
    const Units above{top.r / 255.0, top.g / 255.0, top.b / 255.0};
    Units mixed = mode == Blend::color ? above : below;
    if (mode == Blend::hue) mixed = with_saturation(above, saturation_of(below));
    if (mode == Blend::saturation) mixed = with_saturation(below, saturation_of(above));
    mixed = with_luminosity(mixed, luminosity_of(mode == Blend::luminosity ? above : below));
    const auto level = [&](size_t i) {
        return static_cast<uint8_t>(std::clamp(255 * mixed[i], 0.0, 255.0));
    };
    return {level(0), level(1), level(2), top.a};
}

Color laid_over(Color bottom, Color top, int opacity) {
    const int cover = scaled(top.a, opacity);
    if (bottom.a == 0) return {top.r, top.g, top.b, static_cast<uint8_t>(cover)};
    const int alpha = cover + bottom.a - scaled(bottom.a, cover);
    const auto channel = [&](int below, int above) {
        return static_cast<uint8_t>(below + (above - below) * cover / alpha);
    };
    return {channel(bottom.r, top.r), channel(bottom.g, top.g), channel(bottom.b, top.b),
            static_cast<uint8_t>(alpha)};
}

Color between(Color from, Color to, int share) {
    const auto channel = [share](int a, int b) {
        return static_cast<uint8_t>(a + scaled(b - a, share));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
            channel(from.a, to.a)};
}

}  // namespace

Color blend(Blend mode, Color bottom, Color top, int opacity) {
    if (top.a == 0) return bottom;
    const Color plain = laid_over(bottom, top, opacity);
    if (mode == Blend::normal || bottom.a == 0) return plain;
    // The mode counts only as far as there is something below to blend with.
    const Color blended = laid_over(bottom, blend_color(mode, bottom, top), opacity);
    return between(between(plain, blended, bottom.a), blended,
                   scaled(bottom.a, scaled(top.a, opacity)));
}

}  // namespace afterglow::aseprite
