// Beside the picture, while a console effect is selected: its sub-palettes, its tiles and its
// budget.
#pragma once

#include "app/drawing/console_view.hpp"
#include "ui/panel.hpp"

namespace afterglow {

/// Takes the panel's place out of `picture`: at its right if that is wide, and otherwise below.
Rect make_room_for_console(Rect& picture);

/// A click on a colour locks it, or frees it.
void draw_console_panel(const Panel& panel, Rect rect, ConsoleView& view,
                        const ConsoleNotes& notes);

/// Within the picture's panel.
void draw_console_faults(const Panel& panel, const ConsoleNotes& notes);

}  // namespace afterglow
