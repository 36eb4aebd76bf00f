// Checking results, and printing the project's values when a check fails.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ostream>
#include <stdexcept>

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::ostream& operator<<(std::ostream& out, Color color);
std::ostream& operator<<(std::ostream& out, Size size);
std::ostream& operator<<(std::ostream& out, const Image& image);

/// The value of a result that must have succeeded; otherwise the test ends with its message.
template <class T>
T ok(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// The message of a result that must have failed.
template <class T>
std::string error_of(const Result<T>& result) {
    if (result) throw std::runtime_error("expected a failure");
    return result.error().message;
}

/// Whether at least `share` of the pixels are within `levels` of each other in every channel.
testing::AssertionResult images_match(const Image& actual, const Image& expected, int levels = 0,
                                      double share = 1);

bool alphas_match(const Image& one, const Image& other);

/// `#` for each pixel of that colour and `.` for any other, with a space between rows.
std::string map_of(const Image& image, Color color);

}  // namespace afterglow
