// A recipe as a script, in each engine's language.
#pragma once

#include "port/recipe.hpp"
#include "port/template.hpp"

namespace afterglow::port {

enum class Language { javascript, lua, gdscript, csharp };

/// The gaps of a script's template: {{constants}}, {{controls}}, {{fade}}, {{animate}}, {{passes}}
/// and {{pointer}}.
Gaps script_gaps(const Recipe& recipe, Language language);

/// {{values}} and {{palettes}}, in TypeScript.
Gaps type_gaps(const Recipe& recipe);

/// The most variables that one of the script's functions has.
size_t most_locals(const Recipe& recipe);

}  // namespace afterglow::port
