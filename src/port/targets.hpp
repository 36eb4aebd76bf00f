// What write_port() shares with the checks of port.hpp.
#pragma once

#include "port/port.hpp"

namespace afterglow::port {

/// The look's last hardware-fade or palette-fade that is not bypassed, or null.
const Layer* find_fade(const Look& look);

/// The look with every bypassed effect on that this target can switch.
Look switched_on(std::string_view target, Look look);

}  // namespace afterglow::port
