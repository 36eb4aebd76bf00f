// A palette parameter: the built-in palettes, and an editor for the swatches.
#pragma once

#include "ui/field.hpp"

namespace afterglow {

void draw_palette_editor(const Field& field);

}  // namespace afterglow
