#include "palette/files/text_file.hpp"

#include <utf8/unchecked.h>

#include <algorithm>

#include "image/reader.hpp"

namespace afterglow {
namespace {

/// It begins with a byte order mark.
std::optional<std::string> from_utf16(ByteView file) {
    Reader reader(file, file[0] == 0xfe ? Endian::big : Endian::little);
    std::u16string units;
    while (reader.left() > 0) units += static_cast<char16_t>(reader.u16());
    std::string text;
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    // Half of a surrogate pair does not survive the way back.
    std::u16string again;
    if (utf8::is_valid(text.begin(), text.end()))
        utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(again));
    if (reader.overran() || again != units) return {};
    return text;
}

bool is_control(unsigned char c) { return c < '\t' || (c > '\r' && c < ' '); }

}  // namespace

std::optional<std::string> decode_text(ByteView file) {
    std::string_view text = text_of(file);
    std::optional<std::string> converted;
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        converted = from_utf16(file);
        if (!converted) return {};
        text = *converted;
    }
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
