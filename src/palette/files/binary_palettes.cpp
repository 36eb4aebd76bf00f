#include "palette/files/binary_palettes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/limits.hpp"
#include "image/reader.hpp"
#include "palette/builtin.hpp"
#include "palette/color_space.hpp"
#include "palette/files/padding.hpp"
#include "palette/files/text_file.hpp"

namespace afterglow {
namespace {

constexpr size_t nes_bytes = 64 * 3;
constexpr size_t nes_with_emphasis_bytes = 8 * nes_bytes;
constexpr size_t table_bytes = 256 * 3;
constexpr size_t counted_table_bytes = table_bytes + 4;

auto cut_short() { return fail("the palette is cut short; get the whole file"); }

Palette read_entries(Reader& reader, size_t count, size_t stride) {
    Palette palette;
    for (size_t i = 0; i < count; ++i) {
        palette.push_back({reader.u8(), reader.u8(), reader.u8()});
        reader.skip(stride - 3);
    }
    return palette;
}

/// CIELAB under D50, as Adobe's programs store it, by way of XYZ and Bradford's adaptation.
Color from_lab(double lightness, double a, double b) {
    const auto expand = [](double f) {
        return f > 6.0 / 29 ? f * f * f : (116 * f - 16) * 27 / 24389;
    };
    const double f = (lightness + 16) / 116;
    const double x = 0.96422 * expand(f + a / 500);
    const double y = expand(f);
    const double z = 0.82521 * expand(f - b / 200);
    const auto stored = [](double light) {
        return encode_channel(static_cast<float>(light), Light::linear);
    };
    return {stored(3.1338561 * x - 1.6168667 * y - 0.4906146 * z),
            stored(-0.9787684 * x + 1.9161415 * y + 0.0334540 * z),
            stored(0.0719453 * x - 0.2289914 * y + 1.4052427 * z)};
}

Result<Color> read_swatch(ByteView block) {
    Reader reader(block, Endian::big);
    const uint64_t name_length = reader.u16();
    const std::string model = lowercase(trim(reader.skip(2 * name_length).text(4)));
    const int count = model == "cmyk" ? 4 : model == "gray" ? 1 : 3;
    std::array<double, 4> v{};
    for (int i = 0; i < count; ++i) v[i] = std::bit_cast<float>(reader.u32());
    if (reader.overran() || !std::ranges::all_of(v, [](double x) { return std::abs(x) < 1000; })) {
        return fail("is damaged; export the swatches again");
    }
    if (model == "rgb") return Color{to_byte(v[0]), to_byte(v[1]), to_byte(v[2])};
    if (model == "gray") return Color{to_byte(v[0]), to_byte(v[0]), to_byte(v[0])};
    if (model == "lab") return from_lab(100 * v[0], v[1], v[2]);
    // The file names no press, so these are ideal inks.
    const auto unprinted = [&v](int ink) { return to_byte((1 - v[ink]) * (1 - v[3])); };
    if (model == "cmyk") return Color{unprinted(0), unprinted(1), unprinted(2)};
    return fail("has an unknown colour model; use RGB, CMYK, Lab or grey");
}

}  // namespace

bool is_riff_palette(ByteView file) {
    Reader reader(file, Endian::little);
    return reader.text(4) == "RIFF" && reader.skip(4).text(4) == "PAL ";
}

Result<Palette> read_riff_palette(ByteView file) {
    Reader reader(file, Endian::little);
    reader.skip(12);
    while (reader.text(4) != "data") {
        const uint64_t length = reader.u32();
        if (reader.skip(length + length % 2).overran()) return cut_short();
    }
    const size_t count = reader.skip(6).u16();  // after the chunk's length and a version
    const Palette palette = read_entries(reader, count, 4);  // the fourth byte holds flags
    if (reader.overran()) return cut_short();
    return without_padding(palette, limits::palette_colors);
}

bool is_adobe_swatches(ByteView file) { return text_of(file).starts_with("ASEF"); }

Result<Palette> read_adobe_swatches(ByteView file) {
    constexpr int swatch_block = 1;  // the others open and close groups
    Reader reader(file, Endian::big);
    Palette palette;
    // Some programs leave the ends of groups out of the count, so it is only a minimum.
    const uint32_t promised = reader.skip(8).u32();
    for (uint32_t blocks = 0; blocks < promised || reader.left() >= 6; ++blocks) {
        const int type = reader.u16();
        const ByteView block = reader.take(reader.u32());
        if (reader.overran()) return cut_short();
        if (type != swatch_block) continue;
        const auto color = read_swatch(block);
        if (!color) return fail("swatch ", palette.size() + 1, " ", color.error().message);
        palette.push_back(*color);
    }
    return palette;
}

bool has_size_of_table(ByteView file) {
    const size_t size = file.size();
    return size == nes_bytes || size == nes_with_emphasis_bytes || size == table_bytes ||
           size == counted_table_bytes;
}

ByteView without_credits(ByteView file) {
    const auto is_written = [](uint8_t c) {
        return c >= ' ' || c == 0 || (c >= '\t' && c <= '\r');
    };
    for (const size_t length : {nes_bytes, nes_with_emphasis_bytes}) {
        if (file.size() <= length || has_size_of_table(file)) break;
        const ByteView rest = file.subspan(length);
        if (std::ranges::all_of(rest, is_written) &&
            std::ranges::any_of(rest, [](uint8_t c) { return std::isalpha(c) != 0; }) &&
            !decode_text(file.first(length)))
            return file.first(length);
    }
    return file;
}

Result<Palette> read_table(ByteView file) {
    Reader reader(file, Endian::big);
    if (file.size() == nes_bytes || file.size() == nes_with_emphasis_bytes) {
        return read_entries(reader, 64, 3);
    }
    Palette palette = read_entries(reader, 256, 3);
    if (file.size() == counted_table_bytes) {
        // A transparent index follows, which programs fill in carelessly.
        const size_t count = reader.u16();
        if (count > limits::palette_colors && count != 0xffff) {
            return fail("promises ", count, " colours but has room for 256; export it again");
        }
        if (count > 0 && count != 0xffff) return Palette(palette.begin(), palette.begin() + count);
    } else if (std::ranges::max(file) < 64) {
        const auto widen = [](int vga) { return static_cast<uint8_t>(vga << 2 | vga >> 4); };
        for (Color& c : palette) c = {widen(c.r), widen(c.g), widen(c.b)};
    }
    return without_padding(palette, limits::palette_colors);
}

bool is_nes_numbers(ByteView file) {
    return (file.size() == 16 || file.size() == 32) && std::ranges::max(file) < 64 &&
           std::ranges::any_of(
               file, [](uint8_t byte) { return byte < ' ' && std::isspace(byte) == 0; });
}

Palette read_nes_numbers(ByteView file) {
    Palette colors;
    for (const uint8_t number : file) colors.push_back(find_builtin_palette("nes")->colors[number]);
    return colors;
}

}  // namespace afterglow
