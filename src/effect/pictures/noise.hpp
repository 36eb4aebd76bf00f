// White noise, for a Shadertoy shader's channels.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// 256x256, in four channels. Green and alpha are red and blue moved by (37, 17), counting from the
/// bottom, which is what shaders that make 3D noise from one read rely on.
Image noise_picture();

}  // namespace afterglow
