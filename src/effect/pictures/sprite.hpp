// The sprite on which the gallery shows its looks for sprites.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// 32x32: a knight with a torch, standing in a pool. Two clear pixels on every side leave room for
/// an outline or a shadow.
Image sprite_picture();

}  // namespace afterglow
