#include "platform/web/input.hpp"

#include <imgui_internal.h>

#include <array>
#include <cfloat>

namespace afterglow {

void move_pointer(float x, float y, bool touch, bool shift) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    io.AddMousePosEvent(x, y);
}

void leave_pointer() { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

void press_button(int button, bool down) {
    constexpr std::array buttons = {ImGuiMouseButton_Left, ImGuiMouseButton_Middle,
                                    ImGuiMouseButton_Right};
    if (button >= 0 && button < std::ssize(buttons))
        ImGui::GetIO().AddMouseButtonEvent(buttons.at(button), down);
}

void turn_wheel(float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); }

bool input_is_waiting() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

std::string wanted_cursor() {
    if (ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand) return "pointer";
    return ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeEW ? "ew-resize" : "default";
}

}  // namespace afterglow
