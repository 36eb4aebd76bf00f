// A recipe's script, in each engine's language.
#pragma once

#include "port/recipe.hpp"
#include "port/template.hpp"

namespace afterglow::port {

enum class Language { javascript, lua, gdscript, csharp };

/// The gaps of a script's template: {{constants}}, {{controls}}, {{animate}} and {{passes}}.
Gaps script_gaps(const Recipe& recipe, Language language);

/// With a point or an exponent, as a float in a shader or in GDScript must be.
std::string real_literal(double value);

}  // namespace afterglow::port
