// WebGL starts every variable at zero, and shaders that were written for it rely on that. Other
// drivers leave whatever was there.
#pragma once

#include <string>
#include <string_view>

namespace afterglow {

struct ZeroedCode {
    /// With the same lines.
    std::string text;
    /// Statements for the start of `main`, for the globals that no constant can fill.
    std::string start;
};

/// Gives a zero to each variable and each `out` parameter that has no value of its own.
ZeroedCode with_zeros(std::string_view source);

}  // namespace afterglow
