#include "console/recognize.hpp"

#include <cmath>
#include <numeric>

#include "image/blend.hpp"
#include "image/colors.hpp"
#include "palette/color_space.hpp"
#include "palette/match/match.hpp"

namespace afterglow {
namespace {

/// In levels: what a rounding or a slip of the hand comes to.
constexpr int slip = 2;

int levels_apart(Color one, Color other) {
    return std::max(
        {std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
}

int loudness(Color color) {
    return std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b});
}

/// Whether the art is in these very inks, so that any other colour is a stray. All palettes agree
/// on black.
bool is_drawn_in(std::span<const UsedColor> colors, std::span<const Recognized> nearest) {
    int votes = 0;
    for (size_t i = 0; i < colors.size(); ++i) {
        const Color color = colors[i].color;
        if (loudness(color) > slip)
            votes += levels_apart(color, nearest[i].ink.color) <= slip ? 2 : -1;
    }
    return votes > 0;
}

std::vector<Recognized> by_levels(std::span<const UsedColor> colors, const Console& machine) {
    std::vector<Recognized> best;
    std::pair least{INT32_MAX, INT32_MAX};
    for (const Ramp& ramp : ramps_of(machine)) {
        const auto count = static_cast<int>(ramp.size());
        const auto level_of = [&](int value) {
            const auto gap = [value](int level) { return std::abs(level - value); };
            return static_cast<int>(std::ranges::min_element(ramp, {}, gap) - ramp.begin());
        };
        std::vector<Recognized> tried;
        std::pair misses{0, 0};
        for (const auto& [color, pixels] : colors) {
            const int red = level_of(color.r);
            const int green = level_of(color.g);
            const int blue = level_of(color.b);
            tried.push_back(
                {{red + count * (green + count * blue), {ramp[red], ramp[green], ramp[blue]}}});
            const int apart = levels_apart(color, tried.back().ink.color);
            misses = {misses.first + (apart > 0 ? 1 : 0), misses.second + apart};
        }
        if (misses < least) std::tie(least, best) = std::pair(misses, std::move(tried));
    }
    // Art for a machine with fine levels is often drawn with no thought of them.
    const int reach = is_drawn_in(colors, best) ? slip : 8;
    for (size_t i = 0; i < colors.size(); ++i)
        best[i].is_foreign = levels_apart(colors[i].color, best[i].ink.color) > reach;
    return best;
}

std::vector<Recognized> by_list(std::span<const UsedColor> colors, const ConsoleRequest& request) {
    std::vector<Ink> master = master_inks(*request.machine, request.custom);
    const auto distance = [&](size_t i, const Ink& ink) {
        return distance_squared(to_oklab(colors[i].color), to_oklab(ink.color));
    };
    const auto nearest_to = [&](size_t i) {
        return std::ranges::min_element(master, {},
                                        [&](const Ink& ink) { return distance(i, ink); });
    };
    std::vector<Recognized> found;
    for (size_t i = 0; i < colors.size(); ++i) {
        const Ink ink = *nearest_to(i);
        found.push_back({ink, levels_apart(colors[i].color, ink.color) > slip});
    }
    if (request.machine->has_shades || !request.custom.empty() || is_drawn_in(colors, found))
        return found;

    // It is in another emulator's palette. Colours that differ there must go on differing.
    constexpr float farthest = 0.2F;
    // Such as its white, and that of a caption.
    constexpr int twins = 8;
    std::vector<size_t> order(colors.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](size_t i) { return std::pair(distance(i, found[i].ink), i); });
    for (auto next = order.begin(); next != order.end() && !master.empty(); ++next) {
        const auto twin = std::find_if(order.begin(), next, [&](size_t i) {
            return levels_apart(colors[i].color, colors[*next].color) <= twins;
        });
        if (twin != next) {
            found[*next] = found[*twin];
        } else if (const auto ink = nearest_to(*next);
                   distance(*next, *ink) < farthest * farthest) {
            found[*next] = {*ink};
            master.erase(ink);
        }
    }
    return found;
}

/// The four colours that cover nearly all, from dark to light, and without their slips. Empty if
/// the rest are more than a few strays.
Palette shades_among(std::span<const UsedColor> colors) {
    std::vector<UsedColor> order(colors.begin(), colors.end());
    std::ranges::sort(order, {}, [](const UsedColor& used) {
        return std::tuple(-used.pixels, used.color.r, used.color.g, used.color.b);
    });
    Palette shades;
    int strays = 0;
    int64_t balance = 0;
    for (const UsedColor& used : order) {
        const auto is_meant = [&](Color shade) { return levels_apart(shade, used.color) <= slip; };
        if (shades.size() < 4 && std::ranges::none_of(shades, is_meant))
            shades.push_back(used.color);
        const bool is_stray = std::ranges::none_of(shades, is_meant);
        strays += is_stray ? 1 : 0;
        balance += is_stray ? -15 * used.pixels : used.pixels;
    }
    sort_by_brightness(shades);
    return strays < 4 && balance > 0 ? shades : Palette{};
}

/// A Game Boy has no colours of its own, so any four are its shades, in order. Empty if there are
/// more.
std::vector<Recognized> by_brightness(std::span<const UsedColor> colors,
                                      const ConsoleRequest& request) {
    const Palette shades = shades_among(colors);
    const std::vector<Ink> master = master_inks(*request.machine, request.custom);
    if (shades.empty() || master.size() != 4) return {};

    // Greys, or the greens of some other screen, stay as the artist saw them.
    constexpr float widest_tint = 0.16F;
    bool are_tints = request.custom.empty();
    for (const Color one : shades) {
        for (const Color other : shades) {
            const Opponent from = to_oklab(one);
            const Opponent to = to_oklab(other);
            are_tints &= std::hypot(from.a - to.a, from.b - to.b) < widest_tint;
        }
    }
    // Each takes the nearest shade that leaves room for the rest.
    std::vector<Ink> inks;
    int lightness = -1;
    for (int left = static_cast<int>(shades.size()); const Color color : shades) {
        lightness = std::clamp((luma(color) + 42) / 85, lightness + 1, 4 - left--);
        inks.push_back(
            {3 - lightness, are_tints && shades.size() > 1 ? color : master[3 - lightness].color});
    }
    std::vector<Recognized> found;
    for (const UsedColor& used : colors) {
        const auto is_foreign = [&](Color shade) { return levels_apart(shade, used.color) > slip; };
        const auto nearest = std::ranges::min_element(shades, {}, [&](Color shade) {
            return std::pair(is_foreign(shade), std::abs(luma(shade) - luma(used.color)));
        });
        found.push_back({inks[nearest - shades.begin()], is_foreign(*nearest)});
    }
    return found;
}

}  // namespace

std::vector<Recognized> recognize(std::span<const UsedColor> colors,
                                  const ConsoleRequest& request) {
    if (request.machine->bits > 0) return by_levels(colors, *request.machine);
    std::vector<Recognized> listed = by_list(colors, request);
    if (!request.machine->has_shades || std::ranges::none_of(listed, &Recognized::is_foreign))
        return listed;
    std::vector<Recognized> shades = by_brightness(colors, request);
    return shades.empty() ? listed : shades;
}

std::optional<Color> key_color_of(const Image& sprite) {
    if (!is_opaque(sprite) || !has_at_most(most_colors_of_art, sprite)) return {};
    if (std::ranges::count(sprite.pixels(), studio_key) > 0) return studio_key;
    const auto [width, height] = sprite.size();
    const Color corner = sprite.at(0, 0);
    int votes = 0;
    for (int x = 0; x < width; ++x) {
        for (const int y : {0, height - 1}) votes += sprite.at(x, y) == corner ? 1 : -1;
    }
    for (int y = 0; y < height; ++y) {
        for (const int x : {0, width - 1}) votes += sprite.at(x, y) == corner ? 1 : -1;
    }
    const bool is_key = votes > 0 && loudness(corner) >= 128 && !has_at_most(1, sprite);
    return is_key ? std::optional(corner) : std::nullopt;
}

Image without_key_color(Image sprite) {
    if (const auto key = key_color_of(sprite))
        std::ranges::replace(sprite.pixels(), *key, clear_ink.color);
    return sprite;
}

}  // namespace afterglow
