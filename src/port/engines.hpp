// The files of a port to each engine: its shaders first, then its scripts, tables and demo.
#pragma once

#include "port/recipe.hpp"
#include "port/template.hpp"

namespace afterglow::port {

/// For a target that runs shaders. It adds what its README says of this look to `gaps`.
Result<std::vector<PortFile>> engine_files(const PortRequest& request, Gaps& gaps);

}  // namespace afterglow::port
