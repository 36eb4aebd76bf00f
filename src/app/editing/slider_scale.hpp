// A numeric parameter as a position on a slider, from 0 to 1. Both inspectors use it.
#pragma once

#include "effect/param.hpp"

namespace afterglow {

double slider_position(const Param& param, double value);

/// On the parameter's steps, and free of binary dust such as 0.30000000000000004.
double slider_value(const Param& param, double position);

/// A value as an inspector shows it, with no more decimals than it can use.
std::string display_number(const Param& param, double value);

}  // namespace afterglow
