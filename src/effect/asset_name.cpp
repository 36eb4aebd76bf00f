#include "effect/asset_name.hpp"

#include <array>
#include <cstdio>

#include "core/hash.hpp"
#include "core/text.hpp"

namespace afterglow {
namespace {

constexpr std::string_view inline_prefix = "data-";
constexpr std::string_view hashed_prefix = "asset-";
constexpr size_t hash_digits = 16;
constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

}  // namespace

std::string inline_asset_name(ByteView file) {
    std::string name(inline_prefix);
    uint32_t bits = 0;
    int count = 0;
    for (const uint8_t byte : file) {
        bits = bits << 8 | byte;
        for (count += 8; count >= 6; count -= 6) name += base64url[bits >> (count - 6) & 63];
    }
    if (count > 0) name += base64url[bits << (6 - count) & 63];
    return name;
}

std::string hashed_asset_name(ByteView file) {
    std::array<char, hash_digits + 1> digits{};
    std::snprintf(digits.data(), digits.size(), "%016llx",
                  static_cast<unsigned long long>(hash_bytes(file)));
    return concat(hashed_prefix, digits.data());
}

bool is_inline_asset(std::string_view name) { return name.starts_with(inline_prefix); }
bool is_hashed_asset(std::string_view name) { return name.starts_with(hashed_prefix); }

std::optional<std::string> parse_asset_name(std::string_view text) {
    std::string lower = lowercase(text);
    if (is_hashed_asset(lower) && lower.size() == hashed_prefix.size() + hash_digits &&
        lower.find_first_not_of("0123456789abcdef", hashed_prefix.size()) == lower.npos) {
        return lower;
    }
    if (!is_inline_asset(lower)) return {};
    std::string_view digits = text.substr(inline_prefix.size());
    while (digits.ends_with('=')) digits.remove_suffix(1);
    if (digits.empty() || digits.find_first_not_of(base64url) != digits.npos) return {};
    return concat(inline_prefix, digits);
}

Bytes inline_asset_file(std::string_view name) {
    Bytes file;
    uint32_t bits = 0;
    int count = 0;
    for (const char digit : name.substr(inline_prefix.size())) {
        bits = bits << 6 | static_cast<uint32_t>(base64url.find(digit));
        count += 6;
        if (count >= 8) {
            count -= 8;
            file.push_back(static_cast<uint8_t>(bits >> count));
        }
    }
    return file;
}

}  // namespace afterglow
