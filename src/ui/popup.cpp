#include "ui/popup.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/picture_panel.hpp"

namespace afterglow::popup {
namespace {

constexpr float clearance = 4;
/// A list that would be cut shorter than this leaves its panel instead.
constexpr float least_list_height = 200;

/// The picture's column, from top to bottom.
ImRect stage() {
    ImRect area({0, 0}, ImGui::GetIO().DisplaySize);
    if (const ImGuiWindow* picture = ImGui::FindWindowByName(picture_panel_name)) {
        area.Min = picture->Pos;
        area.Max.x = picture->Rect().Max.x;
    }
    return area;
}

/// The place for a popup of this `size`, which can do with a height of `least`.
ImRect place(ImVec2 size, float least) {
    ImRect item(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    item.Expand({0, clearance});
    ImVec2 corner = item.Min;
    ImRect room;
    for (const ImRect& area : {ImGui::GetCurrentWindow()->Rect(), stage()}) {
        room = area;
        room.Expand(-clearance);
        const float below = room.Max.y - item.Max.y;
        const float above = item.Min.y - room.Min.y;
        const bool beside = item.Min.x >= room.Max.x;
        if (beside || std::max(below, above) < least || size.x > room.GetWidth()) continue;
        const bool down = below >= std::min(size.y, above);
        size.y = std::min(size.y, down ? below : above);
        corner.y = down ? item.Max.y : item.Min.y - size.y;
        break;
    }
    size.y = std::min(size.y, room.GetHeight());
    corner = ImFloor(ImMax(ImMin(corner, room.Max - size), room.Min));
    return {corner, corner + size};
}

/// A `list_width` of 0 is for a popup that takes the size of its widgets.
bool show(const char* id, float list_width) {
    if (!ImGui::IsPopupOpen(id)) return false;
    // In its first frame a popup has no window yet: it is hidden then, and only measured.
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    ImGuiWindow* window = context.OpenPopupStack[context.BeginPopupStack.Size].Window;
    ImVec2 size = window ? ImGui::CalcWindowNextAutoFitSize(window) : ImVec2();
    const bool is_list = list_width > 0;
    if (is_list) size.x = list_width;
    const ImRect rect = place(size, is_list ? std::min(size.y, least_list_height) : size.y);
    ImGui::SetNextWindowPos(rect.Min);
    if (is_list && window) ImGui::SetNextWindowSizeConstraints(rect.GetSize(), rect.GetSize());

    const ImGuiWindowFlags scrolling = is_list ? 0 : ImGuiWindowFlags_NoScrollWithMouse;
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove | scrolling)) return false;
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    return true;
}

}  // namespace

bool begin(const char* id) { return show(id, 0); }

bool begin_list(const char* id) {
    const ImGuiStyle& style = ImGui::GetStyle();
    // Its words stand below those of the closed list.
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {style.FramePadding.x, style.WindowPadding.y});
    const bool open = show(id, ImGui::GetItemRectSize().x);
    ImGui::PopStyleVar();
    return open;
}

void tip(const std::string& text) {
    if (ImGui::IsItemHovered() && ImGui::GetIO().MouseSource != ImGuiMouseSource_TouchScreen)
        ImGui::SetTooltip("%s", text.c_str());
}

}  // namespace afterglow::popup
