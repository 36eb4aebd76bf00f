// One pass of a preset as GLSL ES 3.00, through SPIRV-Cross.
#pragma once

#include "preset/outline.hpp"

namespace afterglow {

/// Gives its shaders, uniforms and textures. A parameter is given by its place in the outline.
Result<ChainPass> translate_pass(const PresetOutline& preset, int index);

}  // namespace afterglow
