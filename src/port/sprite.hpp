// A look as the material of one sprite: a single shader, with no script behind it.
#pragma once

#include "port/recipe.hpp"
#include "port/template.hpp"

namespace afterglow::port {

/// Fails, with the cause, unless this recipe for a sprite can be one shader.
Result<> check_material(const Recipe& recipe);

/// {{uniforms}}, {{body}}, {{resources}} and {{tables}}.
Gaps godot_material(const Recipe& recipe);

/// {{properties}}, {{uniforms}}, {{body}} and {{tables}}.
Gaps unity_material(const Recipe& recipe);

}  // namespace afterglow::port
