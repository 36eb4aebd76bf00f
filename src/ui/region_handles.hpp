// The selected effect's region on the picture: its outline, and handles that move, size and turn
// it.
#pragma once

#include "ui/panel.hpp"

namespace afterglow {

/// Within the picture's panel, before anything that should yield to the handles.
void draw_region_handles(const Panel& panel);

}  // namespace afterglow
