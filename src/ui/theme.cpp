#include "ui/theme.hpp"

#include <array>
#include <initializer_list>

namespace afterglow::theme {

void apply() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {16, 12};
    suit_fingers(false);
    style.ItemSpacing = {6, 6};
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 6;
    style.ScrollbarSize = 10;
    // Textured lines blur at pixel ratios above 1.
    style.AntiAliasedLinesUseTex = false;
    style.CircleTessellationMaxError = 0.1F;

    const auto paint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
    };
    paint(text, {ImGuiCol_Text});
    paint(muted, {ImGuiCol_TextDisabled});
    paint(panel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
    paint(raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_PopupBg, ImGuiCol_Separator});
    paint(hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                    ImGuiCol_Header, ImGuiCol_ScrollbarGrab});
    paint(line,
          {ImGuiCol_Border, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive,
           ImGuiCol_ScrollbarGrabHovered, ImGuiCol_TextSelectedBg, ImGuiCol_ScrollbarGrabActive});
    paint(accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                   ImGuiCol_NavHighlight, ImGuiCol_DragDropTarget});
}

void suit_fingers(bool fingers) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags &= ~ImGuiConfigFlags_IsTouchScreen;
    if (fingers) io.ConfigFlags |= ImGuiConfigFlags_IsTouchScreen;
    io.MouseDoubleClickMaxDist = sized(6, 24);
    ImGui::GetStyle().FramePadding = {9, sized(6, 12)};
}

float sized(float for_mouse, float for_finger) {
    const bool fingers = (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0;
    return fingers ? for_finger : for_mouse;
}

void load_fonts(Bytes& regular, Bytes& bold, float pixel_ratio) {
    // ImGui sizes a font by its line: this is Inter at 13 px.
    constexpr float line_height = 16;
    static constexpr std::array<ImWchar, 7> glyphs = {0x20,   0xff,   0x2013, 0x2014,
                                                      0x2018, 0x2026, 0};
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.RasterizerDensity = pixel_ratio;
    config.RasterizerMultiply = 1.15F;
    config.OversampleH = pixel_ratio < 2 ? 3 : 2;
    for (Bytes* file : {&regular, &bold}) {
        atlas.AddFontFromMemoryTTF(file->data(), static_cast<int>(file->size()), line_height,
                                   &config, glyphs.data());
    }
}

ImFont* bold_font() { return ImGui::GetIO().Fonts->Fonts[1]; }

}  // namespace afterglow::theme
