#include "core/base64url.hpp"

namespace afterglow {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

}  // namespace

std::string to_base64url(ByteView bytes) {
    std::string digits;
    uint32_t bits = 0;
    int count = 0;
    for (const uint8_t byte : bytes) {
        bits = bits << 8 | byte;
        for (count += 8; count >= 6; count -= 6) digits += alphabet[bits >> (count - 6) & 63];
    }
    if (count > 0) digits += alphabet[bits << (6 - count) & 63];
    return digits;
}

std::optional<std::string_view> base64url_digits(std::string_view text) {
    while (text.ends_with('=')) text.remove_suffix(1);
    if (text.empty() || text.find_first_not_of(alphabet) != text.npos) return {};
    return text;
}

Bytes from_base64url(std::string_view digits) {
    Bytes bytes;
    uint32_t bits = 0;
    int count = 0;
    for (const char digit : digits) {
        bits = bits << 6 | static_cast<uint32_t>(alphabet.find(digit));
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes.push_back(static_cast<uint8_t>(bits >> count));
        }
    }
    return bytes;
}

}  // namespace afterglow
