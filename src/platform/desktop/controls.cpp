#include "platform/desktop/controls.hpp"

#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace afterglow {

bool main_button(const char* label, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, theme::accent);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, theme::packed(rgb(0xffc47f)));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, theme::accent);
    ImGui::PushStyleColor(ImGuiCol_Text, theme::backdrop);
    ImGui::PushFont(theme::bold_font());
    const bool pressed = ImGui::Button(label, {width, 0});
    ImGui::PopFont();
    ImGui::PopStyleColor(4);
    return pressed;
}

bool bar_button(const char* label, const char* tip, bool on) {
    ImGui::PushStyleColor(ImGuiCol_Button, on ? theme::hovered : 0);
    ImGui::PushStyleColor(ImGuiCol_Text, on ? theme::accent : theme::text);
    const bool pressed = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    explain(tip);
    return pressed;
}

bool icon_button(Icon icon, const char* tip) {
    const bool pressed = ImGui::InvisibleButton(tip, {widgets::icon_side, widgets::icon_side});
    const ImU32 color = ImGui::IsItemHovered() ? theme::text : theme::muted;
    const ImVec2 center = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto stroke = [&](std::initializer_list<ImVec2> points) {
        for (const ImVec2 point : points) canvas.PathLineTo(center + point);
        canvas.PathStroke(color, 0, 1.4F);
    };
    if (icon == Icon::up) stroke({{-4, 2}, {0, -2}, {4, 2}});
    if (icon == Icon::down) stroke({{-4, -2}, {0, 2}, {4, -2}});
    if (icon == Icon::duplicate) {
        stroke({{-4.5, 2}, {-4.5, -4.5}, {2, -4.5}});
        canvas.AddRect(center - ImVec2(2, 2), center + ImVec2(6, 6), color, 1.5F, 0, 1.4F);
    }
    if (icon == Icon::remove) {
        stroke({{-4, -4}, {4, 4}});
        stroke({{-4, 4}, {4, -4}});
    }
    explain(tip);
    return pressed;
}

bool list_row(const std::string& text, bool chosen, ImU32 color) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(text.c_str());
    const bool pressed =
        ImGui::Selectable("##row", chosen, ImGuiSelectableFlags_DontClosePopups, {0, 18});
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddText(corner + ImVec2(4, 1), color, text.c_str());
    return pressed;
}

void section(const char* title) {
    ImGui::Dummy({0, 2});
    widgets::heading(title);
}

void explain(const std::string& text) {
    if (!ImGui::BeginItemTooltip()) return;
    ImGui::PushTextWrapPos(300);
    ImGui::TextUnformatted(text.c_str());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

}  // namespace afterglow
