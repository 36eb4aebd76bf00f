// The playhead, the one-click fades, and a row of keys for each parameter that has keyframes.
#pragma once

#include "ui/panel.hpp"

namespace afterglow {

/// The height in points that the timeline wants for this look.
double timeline_height(const Look& look);

void draw_timeline(const Panel& panel, Rect rect);

}  // namespace afterglow
