#include "effect/text/text_value.hpp"

#include <utf8/unchecked.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace afterglow {
namespace {

constexpr std::string_view hex_digits = "0123456789ABCDEF";

bool is_alphanumeric(unsigned char c) {
    return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
}

}  // namespace

Result<std::string> text_value(std::string_view plain) {
    if (!utf8::is_valid(plain.begin(), plain.end())) return fail("the text is not UTF-8");
    std::string text = replace_all(replace_all(plain, "\r\n", "\n"), "\r", "\n");
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' && c != '\n'; }, ' ');
    const auto lines = split(text, '\n');
    const auto is_too_long = [](std::string_view line) {
        return utf8::unchecked::distance(line.begin(), line.end()) > limits::text_columns;
    };
    if (lines.size() > limits::text_lines || std::ranges::any_of(lines, is_too_long)) {
        return fail("the text is over the limit of ", limits::text_lines, " lines of ",
                    limits::text_columns, " characters");
    }
    std::string value;
    for (size_t i = 0; i < text.size(); ++i) {
        const unsigned char c = text[i];
        // Chat programs leave a link's last full stop out of it.
        const bool is_inner = i > 0 && i + 1 < text.size() && among(". : -", {&text[i], 1});
        if (is_alphanumeric(c) || is_inner || (c == ' ' && i > 0 && i + 1 < text.size())) {
            value += text[i];
        } else {
            value += {'~', hex_digits[c / 16], hex_digits[c % 16]};
        }
    }
    return value;
}

std::string plain_text(std::string_view value) {
    std::string plain;
    for (size_t i = 0; i < value.size(); ++i) {
        const auto digit = [&](size_t ahead) {
            return i + ahead < value.size() ? hex_digits.find(value[i + ahead]) : value.npos;
        };
        // No letter is ever escaped, so "~50 coins" is what it says.
        if (value[i] == '~' && digit(1) < 16 && digit(2) < 16 &&
            !is_alphanumeric(16 * digit(1) + digit(2))) {
            plain += static_cast<char>(16 * digit(1) + digit(2));
            i += 2;
        } else if (value.substr(i, 2) == "\\n") {
            plain += '\n';
            ++i;
        } else {
            plain += value[i];
        }
    }
    return plain;
}

std::u32string letters_in(std::string_view value) {
    const std::string plain = plain_text(value);
    std::u32string letters;
    utf8::unchecked::utf8to32(plain.begin(), plain.end(), std::back_inserter(letters));
    return letters;
}

}  // namespace afterglow
