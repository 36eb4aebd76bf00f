// Telling when a failure in someone else's code, such as a driver, is for want of memory.
#pragma once

#include <string_view>

namespace afterglow {

inline constexpr std::string_view memory_shortage =
    "there is not enough memory; free some, raise `ulimit -v`, or use a smaller picture or scale";

/// Whether the system would refuse this process the room that a driver or a codec needs. A signal
/// handler may ask.
bool memory_is_short();

}  // namespace afterglow
