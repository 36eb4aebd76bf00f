// The patterns of the ordered dithers.
#pragma once

#include "image/image.hpp"

namespace afterglow {

enum class Pattern { bayer2, bayer4, bayer8, blue_noise, clustered_dot, lines };

/// A grey tile of 64×64 thresholds, each in 256ths. The lighter colour of a mix goes where the
/// threshold is below its share.
Image threshold_tile(Pattern pattern);

}  // namespace afterglow
