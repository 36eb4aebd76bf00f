#include "palette/files/text_palettes.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "core/limits.hpp"
#include "palette/files/padding.hpp"
#include "palette/files/text_file.hpp"

namespace afterglow {
namespace {

/// No line of a palette is near this long, and taking apart a huge one would cost memory.
constexpr size_t longest_line = 65'536;

bool is_hex_digit(char c) {
    return std::string_view("0123456789abcdefABCDEF").find(c) != std::string_view::npos;
}

template <class Number>
std::optional<Number> parse_whole(std::string_view text, int base = 10) {
    Number number = 0;
    const char* end = text.data() + text.size();
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the end is given
    const auto [stop, error] = std::from_chars(text.data(), end, number, base);
    return stop == end && error == std::errc() ? std::optional(number) : std::nullopt;
}

/// '#' opens both comments and colours. A word that is nearly a colour counts as one, so that a
/// slip of the finger is reported and not skipped.
bool is_comment(std::string_view line) {
    if (line.starts_with(';') || line.starts_with("//")) return true;
    if (!line.starts_with('#')) return false;
    const std::string_view word = line.substr(1, line.find_first_of(" \t,;#-", 1) - 1);
    const auto digits = static_cast<size_t>(std::ranges::count_if(word, is_hex_digit));
    return word.empty() || (digits < word.size() && (digits < 4 || digits + 2 < word.size()));
}

bool next_data(Lines& lines) {
    while (lines.next()) {
        if (!is_comment(lines.text())) return true;
    }
    return false;
}

/// "255 163 0", perhaps followed by an alpha or a name.
Result<> add_decimal(const Lines& lines, Palette& palette) {
    const auto parts = words(lines.text().substr(0, longest_line));
    std::array<uint8_t, 3> channels{};
    for (size_t i = 0; i < channels.size(); ++i) {
        const auto value = i < parts.size() ? parse_whole<uint8_t>(parts[i]) : std::nullopt;
        if (!value) {
            return lines.fault(quote(lines.text()),
                               " is not a colour; use three whole numbers from 0 to 255");
        }
        channels[i] = *value;
    }
    palette.push_back({channels[0], channels[1], channels[2]});
    return {};
}

Result<Palette> read_gimp(Lines lines) {
    Palette palette;
    while (next_data(lines)) {
        const std::string key = lowercase(trim(lines.text().substr(0, lines.text().find(':'))));
        if (key.starts_with('#') || key == "name" || key == "columns" || key == "channels")
            continue;
        RETURN_IF_FAILED(add_decimal(lines, palette));
    }
    return palette;
}

Result<Palette> read_jasc(Lines lines) {
    if (!next_data(lines) || parse_whole<int>(lines.text()) != 100) {
        return lines.fault("the version 0100 must follow JASC-PAL");
    }
    const auto count = next_data(lines) ? parse_whole<uint32_t>(lines.text()) : std::nullopt;
    if (!count) return lines.fault("the number of colours must follow the version");
    Palette palette;
    while (next_data(lines)) RETURN_IF_FAILED(add_decimal(lines, palette));
    if (palette.size() != *count) {
        return fail("promises ", *count, " colours but lists ", palette.size(),
                    "; correct the count, or get the whole file");
    }
    return without_padding(palette, limits::palette_colors);
}

struct HexWord {
    uint32_t value;
    bool has_alpha;
};

/// Six or eight digits after any of the usual prefixes, or three after '#'.
std::optional<HexWord> parse_hex(std::string_view word) {
    const bool css = word.starts_with('#');
    if (css || word.starts_with('$')) word.remove_prefix(1);
    if (word.starts_with("0x") || word.starts_with("0X")) word.remove_prefix(2);
    const auto value = parse_whole<uint32_t>(word, 16);
    if (!value) return {};
    if (word.size() == 6 || word.size() == 8) return HexWord{*value, word.size() == 8};
    if (word.size() != 3 || !css) return {};
    return HexWord{((*value & 0xf00) << 8 | (*value & 0xf0) << 4 | (*value & 0xf)) * 0x11, false};
}

/// Whether the first word is a colour, perhaps with a slip in it.
bool opens_like_color(std::string_view field) {
    field = trim(field);
    const std::string_view word = field.substr(0, field.find_first_of(" \t"));
    const bool has_figure = word.find_first_of("0123456789") != word.npos;
    return parse_hex(word) || (has_figure && std::ranges::count_if(word, is_hex_digit) >= 5);
}

/// The line without its comment, and with spaces for all that separates colours in a list.
std::string hex_list_of(std::string_view line) {
    std::string list = replace_all(line.substr(0, line.find("//")), "#", " #");
    std::ranges::replace_if(
        list,
        [](char c) { return std::string_view(",-\"'[](){}|").find(c) != std::string_view::npos; },
        ' ');
    list.resize(std::min(list.find(" # "), list.size()));
    // Semicolons separate colours, and one after the last colour opens a comment.
    const auto fields = split(list, ';');
    const auto last = std::find_if(fields.rbegin(), fields.rend() - 1, opens_like_color);
    return join(std::span(fields.begin(), last.base()), " ");
}

/// How much one byte of the eight-digit words behaves like an alpha: opaque, or always the same.
size_t alpha_likeness(std::span<const HexWord> hexes, int shift) {
    std::vector<uint8_t> bytes;
    for (const HexWord& hex : hexes) {
        if (hex.has_alpha) bytes.push_back(hex.value >> shift);
    }
    const auto opaque = static_cast<size_t>(std::ranges::count(bytes, 0xff));
    const bool constant = bytes.size() > 1 && std::ranges::min(bytes) == std::ranges::max(bytes);
    return (2 * opaque > bytes.size() ? opaque : 0) + (constant ? bytes.size() : 0);
}

/// Paint.NET writes AARRGGBB, and everyone else RRGGBBAA. Only comments and values tell which.
Result<bool> is_alpha_first(std::span<const HexWord> hexes, std::string_view text) {
    if (lowercase(text).find("paint.net") != text.npos) return true;
    const size_t first = alpha_likeness(hexes, 24);
    const size_t last = alpha_likeness(hexes, 0);
    if (first != last) return first > last;
    if (trim(text).starts_with(';')) return true;
    const auto same_both_ways = [](HexWord hex) {
        return hex.value >> 8 == (hex.value & 0xffffff);
    };
    const auto long_ones = std::ranges::count_if(hexes, &HexWord::has_alpha);
    if (long_ones < std::ssize(hexes) || text.find('#') != text.npos ||
        std::ranges::all_of(hexes, same_both_ways)) {
        return false;
    }
    return fail("eight hex digits could be AARRGGBB or RRGGBBAA here; use six digits, or start ",
                "with the line \";paint.net\" for AARRGGBB");
}

Result<Palette> read_hex(std::string_view text) {
    std::vector<HexWord> hexes;
    for (Lines lines(text); next_data(lines);) {
        if (lines.text().size() > longest_line) return lines.fault("too long for a palette");
        const std::string list = hex_list_of(lines.text());
        for (const std::string_view word : words(list)) {
            const auto hex = parse_hex(word);
            if (!hex) return lines.fault(quote(word), " is not a colour; use six hex digits");
            hexes.push_back(*hex);
        }
    }
    TRY(const bool alpha_first, is_alpha_first(hexes, text));
    Palette palette;
    for (const HexWord& hex : hexes) {
        palette.push_back(rgb(hex.has_alpha && !alpha_first ? hex.value >> 8 : hex.value));
    }
    constexpr size_t paint_net_slots = 96;
    return alpha_first ? without_padding(palette, paint_net_slots) : palette;
}

bool opens_with(const Lines& lines, std::string_view heading) {
    return join(words(lowercase(lines.text().substr(0, 64))), " ").starts_with(heading);
}

}  // namespace

bool opens_as_palette(std::string_view text) {
    Lines lines(text);
    if (!next_data(lines)) return false;
    if (opens_with(lines, "gimp palette") || opens_with(lines, "jasc-pal")) return true;
    const std::string list = hex_list_of(lines.text().substr(0, longest_line));
    const auto first = words(list);
    return !first.empty() && parse_hex(first[0]);
}

Result<Palette> read_text_palette(std::string_view text) {
    Lines lines(text);
    next_data(lines);
    if (opens_with(lines, "gimp palette")) return read_gimp(lines);
    if (opens_with(lines, "jasc-pal")) return read_jasc(lines);
    return read_hex(text);
}

}  // namespace afterglow
