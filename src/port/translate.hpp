// The portable subset of GLSL ES 3.00 in other shading languages, with its comments and layout.
#pragma once

#include <string>
#include <string_view>

namespace afterglow::port {

enum class Dialect { glsl_es, desktop, love, godot, hlsl };

/// Takes whole declarations. A name that the dialect has taken for itself gets a '_' behind it.
std::string translate(std::string_view glsl, Dialect dialect);

}  // namespace afterglow::port
