// Which of a machine's colours an artist meant. No two paint programs or emulators show them alike.
#pragma once

#include "console/request.hpp"

namespace afterglow {

struct UsedColor {
    Color color;
    int64_t pixels = 1;
};

struct Recognized {
    /// The nearest. With bits for each channel it has the artist's own levels, as a shade of the
    /// Game Boy has their grey.
    Ink ink;
    /// Whether even that is too far to have been meant.
    bool is_foreign = false;
};

/// One for each colour. They are opaque, and all differ.
std::vector<Recognized> recognize(std::span<const UsedColor> colors, const ConsoleRequest& request);

/// What is clear in a sprite that has no alpha: GB Studio's 65ff00, or a loud colour that most of
/// its border has.
std::optional<Color> key_color_of(const Image& sprite);

/// With that colour clear.
Image without_key_color(Image sprite);

inline constexpr Color studio_key = rgb(0x65ff00);

}  // namespace afterglow
