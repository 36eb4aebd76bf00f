// The selected layer's parameters, generated from its header.
#pragma once

#include "ui/panel.hpp"

namespace afterglow {

void draw_inspector(const Panel& panel, Rect rect);

}  // namespace afterglow
