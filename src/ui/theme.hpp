// The look of the ImGui panels. web/styles/theme.css has the same colours and type.
#pragma once

#include <imgui.h>

#include "core/bytes.hpp"
#include "core/color.hpp"

namespace afterglow::theme {

constexpr ImU32 packed(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }

inline constexpr ImU32 backdrop = packed(rgb(0x0b0b0f));
inline constexpr ImU32 panel = packed(rgb(0x14141a));
inline constexpr ImU32 raised = packed(rgb(0x202029));
inline constexpr ImU32 hovered = packed(rgb(0x2b2b37));
inline constexpr ImU32 line = packed(rgb(0x3a3a48));
inline constexpr ImU32 text = packed(rgb(0xecebf0));
inline constexpr ImU32 muted = packed(rgb(0xa09eb0));
inline constexpr ImU32 accent = packed(rgb(0xffb057));

void apply();

/// Makes the widgets large enough for fingers, or small again for a mouse.
void suit_fingers(bool fingers);
/// One of two lengths, by which of those holds.
float sized(float for_mouse, float for_finger);

/// The files must outlive the fonts.
void load_fonts(Bytes& regular, Bytes& bold, float pixel_ratio);
ImFont* bold_font();

}  // namespace afterglow::theme
