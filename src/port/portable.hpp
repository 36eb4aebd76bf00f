// The portable subset of GLSL, which docs/adding-an-effect.md describes.
#pragma once

#include "effect/definition.hpp"

namespace afterglow::port {

/// Fails at the first line of the running stages' code that some engine's language cannot take.
Result<> check_portable(const Settings& effect);

}  // namespace afterglow::port
