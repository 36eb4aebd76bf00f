// The size of a picture or a grid.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

namespace afterglow {

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] int64_t area() const { return int64_t{width} * height; }
    [[nodiscard]] Size times(int factor) const { return {width * factor, height * factor}; }
    bool operator==(const Size&) const = default;
};

/// Reads "640x360". Limits are not checked.
std::optional<Size> parse_size(std::string_view text);
std::string format_size(Size size);

/// Refuses an empty size or one beyond the limits, in words that follow "is": "is 0x0 pixels…".
/// The message starts with `opening`.
Result<> check_size(int64_t width, int64_t height, std::string_view opening = "");

/// Each side is rounded, and at least 1.
Size scaled_by(Size size, double factor);

/// `size` reduced, if need be, to lie within `bounds`, in the same proportions.
Size fit_within(Size size, Size bounds);

/// length · to / from, rounded, and at least 1.
int in_proportion(int length, int to, int from);

/// The largest size of the same proportions as `shape` that lies within `room`.
Size largest_like(Size shape, Size room);

}  // namespace afterglow
