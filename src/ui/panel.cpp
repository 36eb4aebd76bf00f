#include "ui/panel.hpp"

#include <imgui_internal.h>

namespace afterglow {

void Panel::mark(std::string name) const {
    // A popup's first frame only measures it, at a place where it will not be shown.
    if (ImGui::GetCurrentWindowRead()->Hidden) return;
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    landmarks[std::move(name)] = {corner.x, corner.y, size.x, size.y};
}

}  // namespace afterglow
