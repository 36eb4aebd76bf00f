#include "palette/palette.hpp"

#include "core/limits.hpp"
#include "palette/builtin.hpp"

namespace afterglow {

Result<Palette> parse_palette(std::string_view text) {
    if (const auto* builtin = find_builtin_palette(lowercase(text))) return builtin->colors;
    const auto entries = split(text, '-');
    if (entries.size() > limits::palette_colors) {
        return fail(entries.size(), " colours are over the limit of ", limits::palette_colors);
    }
    Palette palette;
    for (const std::string_view entry : entries) {
        const auto color = parse_color(trim(entry));
        if (color) {
            palette.push_back(*color);
        } else if (palette.empty()) {
            return fail(quote(text), " is not a palette; use a name such as pico8, or colours ",
                        "such as 000000-ffffff");
        } else {
            return fail(quote(entry), " is not a colour; use six hex digits");
        }
    }
    return palette;
}

std::string format_palette(std::span<const Color> colors) {
    std::string text;
    for (const Color color : colors) text += concat(text.empty() ? "" : "-", format_color(color));
    return text;
}

}  // namespace afterglow
