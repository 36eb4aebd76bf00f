// How a parameter appears in a shader, for effects and scenes alike.
#pragma once

#include "effect/param.hpp"

namespace afterglow {

/// A choice is an "int", and a picture or a LUT a "sampler2D".
const char* glsl_type(Type type);

/// The name of the constant whose value is `index`: "DITHER_BLUE_NOISE" for dither:blue-noise.
std::string choice_constant(const Param& param, size_t index);

/// With a point or an exponent, as a float in a shader or in GDScript must be.
std::string real_literal(double value);

}  // namespace afterglow
