#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace afterglow {
namespace {

constexpr std::string_view blanks = " \t\r\n\f\v";

bool continues_utf8(char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; }

}  // namespace

std::string format_number(double value) {
    if (value == 0) return "0";
    std::array<char, 64> text{};
    constexpr int most_decimals = 17;
    for (int decimals = 0; decimals <= most_decimals && std::abs(value) < 1e15; ++decimals) {
        std::snprintf(text.data(), text.size(), "%.*f", decimals, value);
        if (std::strtod(text.data(), nullptr) == value) return text.data();
    }
    std::snprintf(text.data(), text.size(), "%.17g", value);
    return text.data();
}

std::optional<double> parse_number(std::string_view text) {
    // strtod would also take hexadecimal, "inf" and "nan".
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != text.npos) return {};
    const std::string terminated(text);
    char* end = nullptr;
    const double value = std::strtod(terminated.c_str(), &end);
    if (*end != '\0' || !std::isfinite(value)) return {};
    return value;
}

std::string_view trim(std::string_view text) {
    const size_t first = text.find_first_not_of(blanks);
    if (first == text.npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    }
    return lower;
}

std::string uppercase(std::string_view text) {
    std::string upper(text);
    for (char& c : upper) {
        if (c >= 'a' && c <= 'z') c -= 'a' - 'A';
    }
    return upper;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (size_t end = text.find(separator); end != text.npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (text = trim(text); !text.empty(); text = trim(text.substr(found.back().size()))) {
        found.push_back(text.substr(0, text.find_first_of(blanks)));
    }
    return found;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string replaced;
    for (size_t at = text.find(from); at != text.npos; at = text.find(from)) {
        replaced.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return replaced.append(text);
}

std::string quote(std::string_view text) {
    constexpr size_t longest = 80;
    size_t length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && continues_utf8(text[length])) --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
    return concat('"', shown, length < text.size() ? "…" : "", '"');
}

bool among(std::string_view list, std::string_view word) {
    return std::ranges::count(words(list), word) > 0;
}

}  // namespace afterglow
