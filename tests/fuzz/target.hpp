// What every fuzz target shares. Besides surviving its input, a parser must keep its promises.
#pragma once

#include <cstdio>
#include <cstdlib>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace afterglow {

/// Each target defines this.
void fuzz(ByteView input);

inline void require(bool kept, const char* promise) {
    if (kept) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

inline void require_one_line(std::string_view message) {
    require(!message.empty() && message.find_first_of("\r\n") == message.npos,
            "a message is one line");
}

/// Whether there is a value. If not, the message is checked.
template <class T>
bool accepted(const Result<T>& result) {
    if (!result) require_one_line(result.error().message);
    return result.has_value();
}

}  // namespace afterglow

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name; each program includes this once
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    afterglow::fuzz({data, size});
    return 0;
}
