// What write_port() shares with the checks of port.hpp.
#pragma once

#include "port/port.hpp"

namespace afterglow::port {

/// The look's last hardware-fade or palette-fade that is not bypassed, or null.
const Layer* find_fade(const Look& look);

}  // namespace afterglow::port
