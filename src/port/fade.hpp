// A fade as data, for people who write for real consoles: what each colour is at each step.
#pragma once

#include "port/port.hpp"

namespace afterglow::port {

/// The table in C, in Lua and as a picture. `fade` is a hardware-fade or a palette-fade.
Result<std::vector<PortFile>> fade_files(const Settings& fade);

}  // namespace afterglow::port
