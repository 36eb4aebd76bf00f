// The controls that the page makes in HTML, and so only the window needs in ImGui.
#pragma once

#include <imgui.h>

#include <string>

namespace afterglow {

/// A button in the accent colour.
bool main_button(const char* label, float width = 0);

/// A button with no frame until it is hovered or `on`.
bool bar_button(const char* label, const char* tip, bool on = false);

enum class Icon { up, down, duplicate, remove };
bool icon_button(Icon icon, const char* tip);

/// A row of a list. The text may be a user's, since ImGui never reads it as a label.
bool list_row(const std::string& text, bool chosen, ImU32 color);

/// A section's title, with room above it.
void section(const char* title);

/// Explains the last item while it is hovered.
void explain(const std::string& text);

}  // namespace afterglow
