// The files of a port to each engine: its shaders first, then its script, tables and demo.
#pragma once

#include "port/port.hpp"
#include "port/recipe.hpp"

namespace afterglow::port {

std::vector<PortFile> webgl_files(const Recipe& recipe);
Result<std::vector<PortFile>> love_files(const Recipe& recipe);
std::vector<PortFile> godot_files(const Recipe& recipe);
std::vector<PortFile> unity_files(const Recipe& recipe);

}  // namespace afterglow::port
