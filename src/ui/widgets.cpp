#include "ui/widgets.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "core/text.hpp"
#include "ui/popup.hpp"
#include "ui/theme.hpp"

namespace afterglow::widgets {
namespace {

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }
ImVec2 item_center() { return (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2; }

/// An empty button that lights up under the pointer.
bool quiet_button(const char* id, ImVec2 size) {
    const bool pressed = ImGui::InvisibleButton(id, size);
    if (ImGui::IsItemHovered()) {
        canvas().AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::hovered, 5);
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    return pressed;
}

}  // namespace

float target_side() { return theme::sized(icon_side, 36); }

bool slider(const char* id, double& position, double origin) {
    const float knob = theme::sized(6, 9);
    ImGui::InvisibleButton(
        id, {std::max(ImGui::GetContentRegionAvail().x, 4 * knob), theme::sized(18, 32)});
    const float left = ImGui::GetItemRectMin().x + knob;
    const float length = ImGui::GetItemRectSize().x - 2 * knob;
    const bool moved =
        ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0);
    if (moved) position = std::clamp((ImGui::GetMousePos().x - left) / length, 0.0F, 1.0F);

    const float y = item_center().y;
    const float from = left + length * static_cast<float>(origin);
    const float at = left + length * static_cast<float>(position);
    canvas().AddRectFilled({left - knob, y - 2}, {left + length + knob, y + 2}, theme::hovered, 2);
    canvas().AddRectFilled({origin == 0 ? left - knob : std::min(from, at), y - 2},
                           {std::max(from, at), y + 2}, theme::accent, 2);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    canvas().AddCircleFilled({at, y}, lit ? knob + 1 : knob, theme::text);
    return moved;
}

bool toggle(const char* id, bool on) {
    const bool pressed = ImGui::InvisibleButton(id, {34, target_side()});
    const ImVec2 center = item_center();
    canvas().AddRectFilled(center - ImVec2(16, 9), center + ImVec2(16, 9),
                           on ? theme::accent : theme::line, 9);
    canvas().AddCircleFilled(center + ImVec2(on ? 7 : -7, 0), 6.5F,
                             on ? theme::panel : theme::text);
    return pressed;
}

void draw_diamond(ImVec2 center, float radius, ImU32 color, bool filled) {
    if (filled) {
        canvas().AddNgonFilled(center, radius + 0.5F, color, 4);
    } else {
        canvas().AddNgon(center, radius + 0.5F, color, 4, 1.2F);
    }
}

bool key_button(const char* id, KeyState state) {
    const bool pressed = quiet_button(id, {target_side(), target_side()});
    const ImU32 idle = ImGui::IsItemHovered() ? theme::text : theme::packed(rgb(0x626074));
    draw_diamond(item_center(), theme::sized(4.5F, 6),
                 state == KeyState::none ? idle : theme::accent, state == KeyState::here);
    return pressed;
}

bool reset_button(const char* id) {
    const bool pressed = quiet_button(id, {target_side(), target_side()});
    const ImVec2 center = item_center();
    constexpr float pi = std::numbers::pi_v<float>;
    canvas().PathArcTo(center, 4.5F, -0.8F * pi, 0.8F * pi, 16);
    canvas().PathStroke(theme::muted, 0, 1.3F);
    canvas().AddTriangleFilled(center + ImVec2(-5.8F, -5.5F), center + ImVec2(-1.3F, -1.2F),
                               center + ImVec2(-5.8F, -1.2F), theme::muted);
    return pressed;
}

bool text_button(const char* id, std::string_view label, ImVec2 size) {
    const bool pressed = quiet_button(id, size);
    const char* begin = std::to_address(label.begin());
    const char* end = std::to_address(label.end());
    const ImVec2 extent = ImGui::CalcTextSize(begin, end);
    canvas().AddText({ImGui::GetItemRectMax().x - extent.x - 4, item_center().y - extent.y / 2},
                     theme::text, begin, end);
    return pressed;
}

bool fold(const char* title, bool open) {
    const bool pressed = quiet_button(title, {ImGui::GetContentRegionAvail().x, target_side() + 6});
    const ImVec2 mark{ImGui::GetItemRectMin().x + 6, item_center().y};
    const std::array chevron = {mark + (open ? ImVec2(-4, -2) : ImVec2(-2, -4)),
                                mark + (open ? ImVec2(0, 2) : ImVec2(2, 0)),
                                mark + (open ? ImVec2(4, -2) : ImVec2(-2, 4))};
    canvas().AddPolyline(chevron.data(), chevron.size(), theme::muted, 0, 1.4F);
    canvas().AddText(mark + ImVec2(12, -ImGui::GetTextLineHeight() / 2),
                     open ? theme::text : theme::muted, title);
    return pressed;
}

bool swatch(const char* id, Color color, ImVec2 size) {
    const bool pressed = ImGui::InvisibleButton(id, size);
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    canvas().AddRectFilled(low, high, theme::packed(color), 4);
    canvas().AddRect(low, high, ImGui::IsItemHovered() ? theme::text : IM_COL32(255, 255, 255, 36),
                     4);
    return pressed;
}

bool color_picker(Color& color) {
    std::array<float, 3> channels = {color.r / 255.0F, color.g / 255.0F, color.b / 255.0F};
    ImGui::SetNextItemWidth(220);
    const bool changed =
        ImGui::ColorPicker3("##picker", channels.data(),
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                                ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoOptions);
    if (changed) color = {to_byte(channels[0]), to_byte(channels[1]), to_byte(channels[2])};
    return changed;
}

bool begin_list(const char* id, std::string_view shown) {
    const ImVec2 size{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    ImGui::PushID(id);
    ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
    const bool pressed = ImGui::Button(concat(shown, "###closed").c_str(), size);
    ImGui::PopStyleVar();
    ImGui::PopID();
    const ImVec2 tip{ImGui::GetItemRectMax().x - 15, item_center().y + 2};
    const std::array chevron = {tip + ImVec2(-4, -4), tip, tip + ImVec2(4, -4)};
    canvas().AddPolyline(chevron.data(), chevron.size(), theme::muted, 0, 1.4F);
    if (pressed) ImGui::OpenPopup(id);
    return popup::begin_list(id);
}

bool option(std::string_view title, bool chosen) {
    ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, {0, 0.5F});
    const bool pressed =
        ImGui::Selectable(std::string(title).c_str(), chosen, 0, {0, theme::sized(16, 34)});
    ImGui::PopStyleVar();
    return pressed;
}

std::string shortened(std::string text, float width) {
    if (ImGui::CalcTextSize(text.c_str()).x <= width) return text;
    const char* rest = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width - ImGui::CalcTextSize("…").x, 0,
                                    text.c_str(), nullptr, &rest);
    text.resize(rest - text.c_str());
    return text + "…";
}

void label(std::string_view text, ImU32 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(std::to_address(text.begin()), std::to_address(text.end()));
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void heading(std::string_view text) {
    ImGui::PushFont(theme::bold_font());
    label(text, theme::text);
    ImGui::PopFont();
}

}  // namespace afterglow::widgets
