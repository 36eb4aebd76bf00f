// Every popup of the panels: where it goes, and how it closes.
//
// On the page, the stack's own elements cover the canvas above the inspector. So a popup lies
// within the panel that opened it, or else over the picture, and nowhere else.
#pragma once

#include <string>

namespace afterglow::popup {

/// Shows the popup that ImGui::OpenPopup(id) has opened, by the last item. If it returns true, end
/// with ImGui::EndPopup(). Escape closes it. It never scrolls, so a drag is for its widgets.
bool begin(const char* id);

/// The same for a list as wide as the last item, which scrolls if it must.
bool begin_list(const char* id);

/// Shown while a mouse rests on the last item. A finger would hide it.
void tip(const std::string& text);

}  // namespace afterglow::popup
