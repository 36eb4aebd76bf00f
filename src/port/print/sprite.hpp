// A look as the material of one sprite: a single shader, with no script behind it.
#pragma once

#include "port/print/standalone.hpp"

namespace afterglow::port {

/// Fails, with the cause, unless this recipe for a sprite can be one shader.
Result<> check_material(const Recipe& recipe);

/// It reads the variables `ivec2 sprite_corner` and `ivec2 sprite_size`, and ends with `vec4
/// sprite_color(ivec2 cell)`. `texel` reads the sheet at the ivec2 `place`.
std::string material_body(const Recipe& recipe, Supply supply, std::string_view texel);
/// Whether a declaration of that body is one of its variables.
bool is_variable(const Declaration& declaration);
/// The name of a material's uniform for one of the recipe's tables.
std::string table_uniform(size_t table);

}  // namespace afterglow::port
