// The words in which decoders refuse a file. Each reads well after the file's name and a colon.
#pragma once

#include "core/result.hpp"

namespace afterglow {

inline auto cut_short(std::string_view format) {
    return fail("the ", format, " is cut short; download or export it again");
}

inline auto damaged(std::string_view format) {
    return fail("the ", format, " is damaged; download or export it again");
}

inline auto short_of_memory() {
    return fail("there is not enough memory to decode it; free some, or use a smaller picture");
}

/// `kind` is a sound file of a kind that no decoder here reads: "a 12-bit JPEG".
inline auto unsupported(std::string_view kind) {
    return fail("this is ", kind,
                ", which Afterglow cannot read; save it as an ordinary PNG or JPEG");
}

}  // namespace afterglow
