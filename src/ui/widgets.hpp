// Small widgets, drawn to match the page's own controls.
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "core/color.hpp"

namespace afterglow::widgets {

inline constexpr float icon_side = 20;
/// The side of a small button: `icon_side`, or more for fingers.
float target_side();

/// A track as wide as the panel. `position` runs from 0 to 1, and the fill starts at `origin`.
bool slider(const char* id, double& position, double origin);

bool toggle(const char* id, bool on);

enum class KeyState { none, between, here };
bool key_button(const char* id, KeyState state);
bool reset_button(const char* id);

/// Text that can be clicked, with no frame until it is hovered.
bool text_button(const char* id, std::string_view label, ImVec2 size);

/// A title as wide as the panel, with a chevron that says whether what follows is shown.
bool fold(const char* title, bool open);

bool swatch(const char* id, Color color, ImVec2 size);
/// The body of a colour's popup. True if `color` has changed.
bool color_picker(Color& color);

/// A closed drop-down list as wide as the panel. If it returns true, end with ImGui::EndPopup().
bool begin_list(const char* id, std::string_view shown);
/// A line of a list or a menu, which a click closes.
bool option(std::string_view title, bool chosen = false);

void draw_diamond(ImVec2 center, float radius, ImU32 color, bool filled);
/// With its end left out, if it is wider than that.
std::string shortened(std::string text, float width);
void label(std::string_view text, ImU32 color);
void heading(std::string_view text);

}  // namespace afterglow::widgets
