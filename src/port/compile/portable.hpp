// Whether an effect can run as shaders in an engine.
#pragma once

#include "look/look.hpp"

namespace afterglow::port {

/// Fails if it needs more than shaders, or at the first line of its code that is outside the
/// portable subset of GLSL, which docs/adding-an-effect.md describes.
Result<> check_portable(const Layer& layer);

/// The part of that which holds for the web element too. It has GLSL ES, and can use the CPU.
Result<> check_playable(const Layer& layer);

bool runs_on_cpu(const Settings& settings);

}  // namespace afterglow::port
