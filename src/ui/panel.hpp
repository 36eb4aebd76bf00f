// What every ImGui panel is given.
#pragma once

#include <imgui.h>

#include <functional>
#include <map>

#include "app/drawing/preview.hpp"
#include "app/session.hpp"

namespace afterglow {

/// What panels ask of the platform. Where one is not set, its button is left out; without
/// `type_value`, ImGui's own text field is used.
struct PlatformDialogs {
    using Request = std::function<void(LayerId, size_t param)>;

    Request type_value;
    Request choose_file;
    Request save_palette;
};

using Landmarks = std::map<std::string, Rect>;

struct Panel {
    Session& session;
    const Preview& preview;
    const PlatformDialogs& dialogs;
    Landmarks& landmarks;

    /// Notes where the last widget lies.
    void mark(std::string name) const;
};

inline constexpr ImGuiWindowFlags never_scrolls =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Opens a fixed window without decoration. Close it with ImGui::End().
inline void begin_panel(const char* name, Rect rect, ImGuiWindowFlags flags = 0) {
    ImGui::SetNextWindowPos(ImVec2(rect.x, rect.y));
    ImGui::SetNextWindowSize(ImVec2(rect.width, rect.height));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

}  // namespace afterglow
