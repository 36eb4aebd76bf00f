// RetroArch's usual edge is a clear border, which GLES 3 lacks. A shader gets one by fading what it
// reads from a clamped texture.
#pragma once

#include <span>

#include "effect/chain.hpp"
#include "preset/shader_source.hpp"

namespace afterglow {

/// `code` is as SPIRV-Cross writes it, without its `#version`.
std::string with_borders(std::string_view code, std::span<const ChainTexture> textures,
                         ShaderStage stage);

}  // namespace afterglow
