#include "effect/asset_name.hpp"

#include <array>
#include <cstdio>

#include "core/base64url.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace afterglow {
namespace {

constexpr std::string_view inline_prefix = "data-";
constexpr std::string_view hashed_prefix = "asset-";
constexpr size_t hash_digits = 16;

}  // namespace

std::string inline_asset_name(ByteView file) { return concat(inline_prefix, to_base64url(file)); }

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
    const auto digits = base64url_digits(text.substr(inline_prefix.size()));
    return digits ? std::optional(concat(inline_prefix, *digits)) : std::nullopt;
}

Bytes inline_asset_file(std::string_view name) {
    return from_base64url(name.substr(inline_prefix.size()));
}

}  // namespace afterglow
