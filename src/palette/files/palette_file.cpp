#include "palette/files/palette_file.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "core/limits.hpp"
#include "image/colors.hpp"
#include "image/decode.hpp"
#include "image/format.hpp"
#include "image/png.hpp"
#include "image/read/aseprite/sprite.hpp"
#include "palette/files/binary_palettes.hpp"
#include "palette/files/text_file.hpp"
#include "palette/files/text_palettes.hpp"
#include "palette/lut/lut.hpp"

namespace afterglow {
namespace {

/// Text formats are far smaller, even with long comments.
constexpr size_t largest_text = size_t{1} << 20;

std::optional<std::string> palette_text(ByteView file) {
    return file.size() <= largest_text ? decode_text(file) : std::nullopt;
}

/// A bare table can hold any bytes, so it may chance to look like text or the start of a picture.
bool is_bare_table(ByteView file) {
    const ByteView table = without_credits(file);
    if (!has_size_of_table(table)) return false;
    if (const auto text = decode_text(table)) {
        const auto beyond_ascii = std::ranges::count_if(file, [](uint8_t c) { return c > 127; });
        if (opens_as_palette(*text) || 4 * beyond_ascii <= std::ssize(file)) return false;
    }
    return !among("PNG GIF WebP", format_name(file)) && !decode(file);
}

Result<Palette> read_swatch_picture(ByteView file) {
    TRY(const Decoded decoded, decode(file));
    auto colors = list_colors(decoded.image);
    if (colors) return std::move(*colors);
    return fail("the picture has ", count_colors(decoded.image), " colours, over the limit of ",
                limits::palette_colors, "; use a PNG of swatches, or colors:auto on the picture");
}

Result<Palette> read_sprite_palette(ByteView file) {
    TRY(const aseprite::Sprite sprite, aseprite::read_sprite(file));
    Palette colors = *sprite.frames[0].palette;
    for (Color& color : colors) color.a = 255;
    return colors;
}

Result<Palette> read_any(ByteView file) {
    if (is_riff_palette(file)) return read_riff_palette(file);
    if (is_adobe_swatches(file)) return read_adobe_swatches(file);
    if (is_bare_table(file)) return read_table(without_credits(file));
    const auto text = palette_text(file);
    if (text && opens_as_palette(*text)) return read_text_palette(*text);
    if (is_nes_numbers(file)) return read_nes_numbers(file);
    if (looks_like_cube(file)) return fail("this is a LUT, not a palette; use the lut effect");
    if (format_name(file) == "Aseprite file") return read_sprite_palette(file);
    if (identify(file)) return read_swatch_picture(file);
    if (text) return read_text_palette(*text);
    return fail("not a palette that can be read; use .gpl, .pal, .hex, .txt, .act, .ase or a ",
                "picture of swatches");
}

}  // namespace

Result<Palette> read_palette(ByteView file) {
    TRY(Palette palette, read_any(file));
    if (palette.empty()) return fail("holds no colours; a palette needs at least one");
    if (palette.size() <= limits::palette_colors) return palette;
    // Repeats keep their places for as long as there is room for them.
    const Image rows = palette_strip(palette);
    if (auto distinct = list_colors(rows)) return std::move(*distinct);
    return fail("has ", count_colors(rows), " different colours, over the limit of ",
                limits::palette_colors, "; remove some");
}

bool looks_like_palette(ByteView file) {
    if (is_riff_palette(file) || is_adobe_swatches(file) || is_bare_table(file)) return true;
    const auto text = palette_text(file);
    return text && opens_as_palette(*text);
}

std::string write_gpl(std::span<const Color> colors, std::string_view name) {
    std::string one_line(name);
    std::ranges::replace_if(one_line, [](unsigned char c) { return c < ' '; }, ' ');
    std::string text = concat("GIMP Palette\nName: ", one_line, "\n#\n");
    for (const Color color : colors) {
        std::array<char, 16> numbers{};
        std::snprintf(numbers.data(), numbers.size(), "%3d %3d %3d", color.r, color.g, color.b);
        text += concat(numbers.data(), '\t', format_color(color), '\n');
    }
    return text;
}

std::string write_hex(std::span<const Color> colors) {
    return replace_all(format_palette(colors), "-", "\n") + '\n';
}

Image palette_strip(std::span<const Color> colors) {
    return {{static_cast<int>(colors.size()), 1}, colors.data()};
}

std::optional<Bytes> encode_palette(const Palette& colors, std::string_view format,
                                    std::string_view name) {
    if (format == "png") return encode_png(palette_strip(colors), {.order = colors});
    if (format != "gpl" && format != "hex") return {};
    const std::string text = format == "gpl" ? write_gpl(colors, name) : write_hex(colors);
    return Bytes(text.begin(), text.end());
}

}  // namespace afterglow
