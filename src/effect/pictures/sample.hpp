// The picture that stands in until the user opens one.
#pragma once

#include "image/image.hpp"

namespace afterglow {

inline constexpr Size sample_size{640, 400};

/// It is painted on the first call.
Image sample_picture();

}  // namespace afterglow
