// The portable subset of GLSL ES 3.00 in other shading languages. Each rewrites whole declarations,
// and keeps their comments and layout.
#pragma once

#include "port/print/words.hpp"

namespace afterglow::port {

/// Puts a '_' behind each name that is in `taken`, a list with spaces between.
void avoid(Words& code, std::string_view taken);
void to_godot(Words& code);
void to_hlsl(Words& code);

}  // namespace afterglow::port
