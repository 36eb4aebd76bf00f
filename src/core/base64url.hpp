// Bytes as text that is safe in a link: RFC 4648's base64url, without padding.
#pragma once

#include <optional>
#include <string>

#include "core/bytes.hpp"

namespace afterglow {

std::string to_base64url(ByteView bytes);

/// The digits without any padding; nothing if there are none, or other characters.
std::optional<std::string_view> base64url_digits(std::string_view text);

/// For what base64url_digits() has given.
Bytes from_base64url(std::string_view digits);

}  // namespace afterglow
