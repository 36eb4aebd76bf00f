// The shades that a machine lacks, and that a palette has added between two of its colours.
#pragma once

#include "console/request.hpp"

namespace afterglow {

/// A common colour that lies just half way between two inks becomes a chequer of those. The
/// search alone would take some other ink for it.
Image with_half_tones(Image image, const ConsoleRequest& request);

}  // namespace afterglow
