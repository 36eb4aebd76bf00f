// Pointer Events, passed on to ImGui. Emscripten's GLFW would swallow keys on the whole page.
// Points are in CSS pixels from the canvas's corner.

#include "platform/web/page.hpp"

#include <imgui_internal.h>

#include <array>
#include <cfloat>
#include <string>

#include "ui/theme.hpp"

namespace afterglow {
namespace {

void move_pointer(float x, float y, bool touch, bool shift) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    io.AddMousePosEvent(x, y);
}

void leave_pointer() { ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

/// The buttons are numbered as in the DOM.
void press_button(int button, bool down) {
    constexpr std::array buttons = {ImGuiMouseButton_Left, ImGuiMouseButton_Middle,
                                    ImGuiMouseButton_Right};
    if (button >= 0 && button < std::ssize(buttons))
        ImGui::GetIO().AddMouseButtonEvent(buttons.at(button), down);
}

/// ImGui would time a double click by its frames, and so miss it when they are slow.
void allow_double_click(bool allowed) {
    ImGui::GetIO().MouseDoubleClickTime = allowed ? FLT_MAX : 0;
}

void turn_wheel(float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); }

bool popup_is_open() { return !ImGui::GetCurrentContext()->OpenPopupStack.empty(); }

void press_escape() {
    for (const bool down : {true, false}) ImGui::GetIO().AddKeyEvent(ImGuiKey_Escape, down);
}

/// The topmost, or null.
ImGuiWindow* window_at(ImVec2 point) {
    ImGuiWindow* found = nullptr;
    for (ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
        if (window->Active && !window->Hidden && window->Rect().Contains(point)) found = window;
    }
    return found;
}

/// A swipe scrolls what the wheel would, though nothing behind a popup.
bool scroll_panel(float x, float y, float distance) {
    ImGuiWindow* window = window_at({x, y});
    if (!window || (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0) return false;
    if (popup_is_open() && (window->Flags & ImGuiWindowFlags_Popup) == 0) return false;
    // Several moves may come between two frames.
    const float from = window->ScrollTarget.y < FLT_MAX ? window->ScrollTarget.y : window->Scroll.y;
    ImGui::SetScrollY(window, ImClamp(from + distance, 0.0F, window->ScrollMax.y));
    return true;
}

/// ImGui takes one press or release a frame.
bool input_is_waiting() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

std::string wanted_cursor() {
    if (ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand) return "pointer";
    return ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeEW ? "ew-resize" : "default";
}

}  // namespace

void add_input(const js::Api& api) {
    api.add("movePointer x y touch shift", move_pointer);
    api.add("leavePointer", leave_pointer);
    api.add("pressButton button down", press_button);
    api.add("allowDoubleClick allowed", allow_double_click);
    api.add("turnWheel notches", turn_wheel);
    api.add("scrollPanel x y distance", scroll_panel);
    api.add("suitFingers fingers", theme::suit_fingers);
    api.add("popupIsOpen", popup_is_open);
    api.add("pressEscape", press_escape);
    api.add("inputIsWaiting", input_is_waiting);
    api.add("wantedCursor", wanted_cursor);
}

}  // namespace afterglow
