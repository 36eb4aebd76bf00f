// The window's left panel: the source, the stack and the built-in looks.
#pragma once

#include "platform/desktop/gallery.hpp"

namespace afterglow {

inline constexpr double stack_panel_width = 286;

/// What a layer is called: the source, an effect or the output.
std::string layer_title(const Session& session, LayerId id);

/// `adding` opens the list of effects, as its button does.
void draw_stack_panel(Session& session, Gallery& gallery, Rect rect, bool adding);

}  // namespace afterglow
