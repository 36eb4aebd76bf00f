#include "effect/text/font.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/text.hpp"

namespace afterglow {
namespace {

enum Face : size_t { topaz, spleen6x12, spleen8x16 };

struct Font {
    std::string_view name;
    Size box;
    /// In its face's rows: how far the box reaches below the baseline, and how many make a dot.
    int descent;
    int stride;
    /// The second fills the gaps of the first.
    std::array<Face, 2> faces;
};

// Topaz is an 8×8 font, of which each row is stored twice.
constexpr std::array fonts = {
    Font{"arcade", {8, 8}, 2, 2, {topaz, topaz}},
    Font{"camcorder", {8, 16}, 4, 1, {spleen8x16, topaz}},
    Font{"dialog", {6, 12}, 3, 1, {spleen6x12, spleen6x12}},
};

const Font& font_named(std::string_view name) {
    return fonts.at(std::ranges::find(fonts, name, &Font::name) - fonts.begin());
}

std::u16string_view codes_of(Face face) {
    return std::array{topaz_codes, spleen6x12_codes, spleen8x16_codes}.at(face)();
}

const char* shapes_of(Face face) {
    return std::array{topaz_shapes, spleen6x12_shapes, spleen8x16_shapes}.at(face)();
}

/// A row of a shape's dots, by its height above the baseline.
uint8_t dots_at(std::span<const std::string_view> shape, int rise) {
    const auto number = [&](size_t i) { return static_cast<int>(parse_number(shape[i]).value()); };
    const int height = number(1);
    const int row = number(3) + height - 1 - rise;
    if (row < 0 || row >= height) return 0;
    const char* const digits = shape[4].data() + row * (std::ssize(shape[4]) / height);
    int dots = 0;
    std::from_chars(digits, digits + 2, dots, 16);
    return dots >> std::max(number(2), 0);
}

}  // namespace

Image font_glyphs(std::string_view name) {
    const Font& font = font_named(name);
    const auto [width, height] = font.box;
    Image table({256, font_pages * height});
    const auto put = [&](int code, int row, int dots) {
        table.at(code % 256, code / 256 * font.box.height + row) = {uint8_t(dots),
                                                                    uint8_t(font.box.width), 0};
    };
    const int bar = 0xff00 >> (width - 1);
    const int last = height - 1 - font.descent / font.stride;
    for (int code = 0; code < 256 * font_pages; ++code) {
        for (int row = 0; row < height; ++row)
            put(code, row, row > last ? 0 : row % last == 0 ? bar : 0x80 | 0x200 >> width);
    }
    for (const Face face : {font.faces[1], font.faces[0]}) {
        const std::vector<std::string_view> shapes = split(shapes_of(face), '\n');
        for (size_t i = 0; const char16_t code : codes_of(face)) {
            const std::vector<std::string_view> shape = words(shapes[i++]);
            for (int row = 0; row < height; ++row)
                put(code, row, dots_at(shape, (height - row) * font.stride - font.descent - 1));
        }
    }
    return table;
}

std::string missing_letters(std::u32string_view words, std::string_view font) {
    std::string missing;
    for (size_t i = 0; i < words.size(); ++i) {
        const auto has = [&](Face face) { return std::ranges::count(codes_of(face), words[i]); };
        if (words[i] != '\n' && words.find(words[i]) == i &&
            std::ranges::none_of(font_named(font).faces, has))
            utf8::unchecked::append(words[i], std::back_inserter(missing));
    }
    return missing;
}

}  // namespace afterglow
