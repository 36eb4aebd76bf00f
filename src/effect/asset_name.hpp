// How a look names a user's file: "data-" and the file in base64url, or "asset-" and its hash.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/bytes.hpp"

namespace afterglow {

std::string inline_asset_name(ByteView file);
std::string hashed_asset_name(ByteView file);

bool is_inline_asset(std::string_view name);
bool is_hashed_asset(std::string_view name);

/// The canonical form of either kind of name, or nothing if `text` is neither.
std::optional<std::string> parse_asset_name(std::string_view text);

/// The file inside a canonical inline name.
Bytes inline_asset_file(std::string_view name);

}  // namespace afterglow
