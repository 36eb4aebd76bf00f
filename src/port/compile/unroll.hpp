// A shader's function as formulas, so that a script can work out one pixel of it without the GPU.
#pragma once

#include <map>

#include "core/formula.hpp"
#include "effect/glsl.hpp"

namespace afterglow::port {

/// A scalar or a vector. A bool is 0 or 1.
struct Components {
    std::vector<Formula> parts;
    bool whole = false;  ///< whether it is of ints
};

using Scope = std::map<std::string, Components, std::less<>>;

/// The result of a function of `code`, whose uniforms are in `given`. It fails on all but plain
/// arithmetic: on loops, textures, bits, and a return that depends on the pixel.
Result<Components> unroll(const Module& code, std::string_view function,
                          const std::vector<Components>& arguments, const Scope& given);

}  // namespace afterglow::port
