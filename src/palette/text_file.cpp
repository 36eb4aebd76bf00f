#include "palette/text_file.hpp"

#include <iconv.h>

#include <algorithm>

namespace afterglow {
namespace {

std::optional<std::string> from_utf16(std::string text) {
    std::string utf8(text.size() * 3 / 2, '\0');
    char* in = text.data();
    char* out = utf8.data();
    size_t in_left = text.size();
    size_t out_left = utf8.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (in_left > 0) return {};
    return utf8.substr(0, utf8.size() - out_left);
}

bool is_control(unsigned char c) { return c < '\t' || (c > '\r' && c < ' '); }

}  // namespace

std::optional<std::string> decode_text(ByteView file) {
    const std::string_view text = text_of(file);
    if (!text.starts_with("\xff\xfe") && !text.starts_with("\xfe\xff")) return decode_utf8(text);
    const auto converted = from_utf16(std::string(text));
    return converted ? decode_utf8(*converted) : std::nullopt;
}

std::optional<std::string> decode_utf8(std::string_view text) {
    while (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    if (text.ends_with('\x1a')) text.remove_suffix(1);  // DOS's end-of-file mark
    // A stray control is harmless in a name, and elsewhere is better reported with its line.
    if (16 * std::ranges::count_if(text, is_control) > std::ssize(text)) return {};
    return replace_all(text, "\u00a0", " ");  // as copied from web pages
}

bool Lines::next() {
    for (line_ = {}; line_.empty() && !rest_.empty(); ++number_) {
        const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
        const auto length =
            static_cast<size_t>(std::ranges::find_if(rest_, ends_line) - rest_.begin());
        line_ = trim(rest_.substr(0, length));
        rest_.remove_prefix(length);
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<size_t>(1, rest_.size()));
    }
    return !line_.empty();
}

}  // namespace afterglow
