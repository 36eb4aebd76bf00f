// Errors as values. A message is one line that names the thing, the cause and the remedy.
#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

#include "core/text.hpp"

namespace afterglow {

struct Error {
    std::string message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

/// A failed result whose message is the parts, joined as by concat().
template <class... Parts>
[[nodiscard]] tl::unexpected<Error> fail(const Parts&... parts) {
    return tl::unexpected(Error{concat(parts...)});
}

}  // namespace afterglow

/// Returns from the calling function if `result` failed.
#define RETURN_IF_FAILED(result)                                                         \
    do {                                                                                 \
        if (auto&& checked = (result); !checked) return tl::unexpected(checked.error()); \
    } while (false)

/// Unwraps a result into `target`, or returns its error: TRY(const Image image, decode(file));
#define TRY(target, result) AFTERGLOW_TRY(target, result, AFTERGLOW_NAME(tried, __LINE__))

// NOLINTBEGIN(bugprone-macro-parentheses): `target` is a declaration
#define AFTERGLOW_TRY(target, result, name)         \
    auto name = (result);                           \
    if (!name) return tl::unexpected(name.error()); \
    target = std::move(*name)
// NOLINTEND(bugprone-macro-parentheses)
#define AFTERGLOW_NAME(stem, line) AFTERGLOW_PASTE(stem, line)
#define AFTERGLOW_PASTE(stem, line) stem##line
