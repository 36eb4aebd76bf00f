// Functions of later versions of GLSL that GLSL ES 3.00 lacks.
#pragma once

#include <string>
#include <string_view>

namespace afterglow {

/// Declarations of those that the code calls, to stand before it.
std::string stand_ins_for(std::string_view code);

}  // namespace afterglow
