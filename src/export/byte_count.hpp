// A file's size, as people write it.
#pragma once

#include <cstdint>

#include "core/result.hpp"

namespace afterglow {

/// "500000", "500 kB", "1.5MB" or "8MiB", in any letter case. A megabyte is a million bytes, so a
/// file is within the limit whichever was meant.
Result<int64_t> parse_byte_count(std::string_view text);

/// To three digits, rounded up.
std::string format_byte_count(int64_t bytes);

}  // namespace afterglow
