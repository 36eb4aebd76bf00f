// A preset's shader through glslang, which takes the desktop's and Vulkan's GLSL as RetroArch's
// drivers do.
#pragma once

#include "preset/outline.hpp"

namespace afterglow {

/// An error has the file and line.
Result<std::vector<uint32_t>> compile_to_spirv(const PresetOutline& preset,
                                               const ShaderSource& source, ShaderStage stage);

}  // namespace afterglow
