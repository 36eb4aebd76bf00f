#include "app/editing/slider_scale.hpp"

#include <algorithm>
#include <cmath>

namespace afterglow {
namespace {

/// Linear near 0 and logarithmic beyond, so that a range may hold 0 and negative numbers.
double knee(const Param& param) { return 4 * param.step; }

double warp(const Param& param, double value) {
    return param.logarithmic ? std::asinh(value / knee(param)) : value;
}

double tidy(double value) { return std::round(value * 1e6) / 1e6; }

}  // namespace

double slider_position(const Param& param, double value) {
    const double low = warp(param, param.min);
    return std::clamp((warp(param, value) - low) / (warp(param, param.max) - low), 0.0, 1.0);
}

double slider_value(const Param& param, double position) {
    if (position <= 0 || position >= 1) return position <= 0 ? param.min : param.max;
    const double warped = std::lerp(warp(param, param.min), warp(param, param.max), position);
    const double value = param.logarithmic ? std::sinh(warped) * knee(param) : warped;
    return std::clamp(tidy(std::round(value / param.step) * param.step), param.min, param.max);
}

std::string display_number(const Param& param, double value) {
    const double rounding = std::pow(10.0, std::ceil(-std::log10(param.step) - 1e-9) + 1);
    return format_number(tidy(std::round(value * rounding) / rounding));
}

}  // namespace afterglow
