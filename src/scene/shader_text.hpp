// The GLSL of a scene's programs.
#pragma once

#include "effect/definition.hpp"

namespace afterglow {

/// The whole shader whose entry is `function`, which is named NAME_vertex or NAME_fragment.
ShaderText scene_shader(const std::string& function, const Definition& definition);

}  // namespace afterglow
