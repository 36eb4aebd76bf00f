#include "effect/text/typesetting.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace afterglow {
namespace {

/// The clock's characters, in the order of their codes from 1: the digits of the year, the month,
/// the day, the hour, the minute, the second and the hour on a dial; the month's name; and A or P.
constexpr std::string_view clock_letters = "abcdefghijklmnopqrst";

struct ClockStyle {
    std::string_view name;
    std::string_view date;
    std::string_view time;
};

constexpr std::array clock_styles = {
    ClockStyle{"american", "qrs gh abcd", "op:kl:mn tM"},
    ClockStyle{"european", "gh.ef.abcd", "ij:kl:mn"},
    ClockStyle{"iso", "abcd-ef-gh", "ij:kl:mn"},
};

void add_pattern(std::u32string& line, std::string_view pattern) {
    for (const char c : pattern) {
        const size_t place = clock_letters.find(c);
        line += static_cast<char32_t>(place == clock_letters.npos ? c : place + 1);
    }
}

}  // namespace

Image typeset(const std::u32string& words, std::string_view clock_style) {
    const ClockStyle& style = *std::ranges::find(clock_styles, clock_style, &ClockStyle::name);
    std::vector<std::u32string> lines(1);
    for (std::u32string_view rest = words; !rest.empty(); rest.remove_prefix(1)) {
        if (rest.starts_with(U"{date}") || rest.starts_with(U"{time}")) {
            add_pattern(lines.back(), rest[1] == 'd' ? style.date : style.time);
            rest.remove_prefix(rest.find('}'));
        } else if (rest[0] == '\n') {
            lines.emplace_back();
        } else {
            lines.back() += std::min<char32_t>(rest[0], 0xffff);
        }
    }
    const size_t longest = std::ranges::max(lines, {}, &std::u32string::size).size();
    Image table({std::max(static_cast<int>(longest), 1), static_cast<int>(lines.size())});
    for (int y = 0; std::u32string& line : lines) {
        const auto length = static_cast<uint8_t>(line.size());
        line.resize(table.width());
        for (int x = 0; const char32_t code : line)
            table.at(x++, y) = {uint8_t(code), uint8_t(code >> 8), length};
        ++y;
    }
    return table;
}

Image month_names() { return typeset(U"JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC", "iso"); }

}  // namespace afterglow
