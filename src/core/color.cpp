#include "core/color.hpp"

#include <array>
#include <charconv>
#include <cstdio>

namespace afterglow {

std::optional<Color> parse_color(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    uint32_t hex = 0;
    const char* end = text.data() + text.size();
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the end is given
    if (text.size() != 6 || std::from_chars(text.data(), end, hex, 16).ptr != end) return {};
    return rgb(hex);
}

std::string format_color(Color color) {
    std::array<char, 8> text{};
    std::snprintf(text.data(), text.size(), "%02x%02x%02x", color.r, color.g, color.b);
    return text.data();
}

}  // namespace afterglow
