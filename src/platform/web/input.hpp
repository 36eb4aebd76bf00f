// Pointer Events, passed on to ImGui. Emscripten's GLFW would swallow keys on the whole page.
#pragma once

#include <string>

namespace afterglow {

/// In CSS pixels from the canvas's corner.
void move_pointer(float x, float y, bool touch, bool shift);
void leave_pointer();
/// 0 is the left button, 1 the middle and 2 the right, as in the DOM.
void press_button(int button, bool down);
void turn_wheel(float notches);

/// Whether ImGui has input left for a later frame: it takes one press or release at a time.
bool input_is_waiting();

/// The CSS cursor that ImGui asks for.
std::string wanted_cursor();

}  // namespace afterglow
