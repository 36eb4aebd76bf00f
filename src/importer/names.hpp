// What the names of a pass's uniforms and samplers mean to RetroArch.
#pragma once

#include "effect/preset.hpp"
#include "preset/outline.hpp"

namespace afterglow {

/// The result's `name` is left empty. A parameter is given by its place in the outline.
Result<ChainUniform> uniform_named(std::string_view name, const PresetOutline& preset, int pass);
Result<ChainTexture> texture_named(std::string_view name, const PresetOutline& preset, int pass);

}  // namespace afterglow
