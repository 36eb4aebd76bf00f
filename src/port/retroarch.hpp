// A look as a preset for RetroArch, in both of its formats.
#pragma once

#include "port/recipe.hpp"

namespace afterglow::port {

/// Takes a recipe for an emulator.
Result<std::vector<PortFile>> retroarch_files(const Recipe& recipe);

}  // namespace afterglow::port
