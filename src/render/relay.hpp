// SwiftShader, which Chromium falls back on where there is no GPU, loads a uniform anew for every
// pixel, at several times the cost of a flat varying. So there the vertex shader relays them.
#pragma once

#include <string>

#include "gl/program.hpp"

namespace afterglow {

struct ShaderPair {
    std::string vertex;
    std::string fragment;
};

/// The same program as `fragment` with the covering vertex shader, but as far as there are varyings
/// its uniforms are relayed, and so is the value of each function that depends on them alone.
Result<ShaderPair> relay_uniforms(std::string_view fragment);

/// Links `fragment` with the covering vertex shader. An error is about `fragment` as it was given.
Result<gl::Program> link_covering(const std::string& fragment, bool relay);

}  // namespace afterglow
