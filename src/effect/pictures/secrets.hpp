// The built-in layers of the UV lamp: what is hidden, where it may glow, and how it flickers.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// A treasure hunter's scrawls, on black.
Image secret_marks();

/// Nearly white, and rubbed thin in patches. It tiles.
Image worn_mask();

/// Soft tongues of light. It tiles.
Image flames();

}  // namespace afterglow
