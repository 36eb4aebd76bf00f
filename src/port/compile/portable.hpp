// Whether an effect can run as shaders in an engine.
#pragma once

#include "look/look.hpp"

namespace afterglow::port {

/// Fails if it needs more than shaders, or at the first line of its code that is outside the
/// portable subset of GLSL, which docs/adding-an-effect.md describes.
Result<> check_portable(const Layer& layer);

}  // namespace afterglow::port
