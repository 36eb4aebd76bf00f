// A pass's shader for an engine: its uniforms, the prelude that reads its textures, and its code.
#pragma once

#include "port/recipe.hpp"
#include "port/translate.hpp"

namespace afterglow::port {

/// Everything up to and including `shade()`. The engine's template adds the entry point.
std::string shader_body(const ShaderPass& shader, Dialect dialect);

}  // namespace afterglow::port
