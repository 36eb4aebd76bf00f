#include "ui/palette_editor.hpp"

#include <algorithm>

#include "app/advice.hpp"
#include "palette/builtin.hpp"
#include "ui/popup.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace afterglow {
namespace {

/// Paints the colours into the right end of the last item.
void draw_strip(const Palette& colors) {
    constexpr float longest_title = 146;
    const float width = std::clamp(ImGui::GetItemRectSize().x - longest_title, 32.0F, 96.0F);
    const float inset = theme::sized(5, 11);
    const ImVec2 end = ImGui::GetItemRectMax() - ImVec2(4, inset);
    const float top = ImGui::GetItemRectMin().y + inset;
    const float each = width / static_cast<float>(colors.size());
    float x = end.x - width;
    for (const Color color : colors) {
        ImGui::GetWindowDrawList()->AddRectFilled({x, top}, {x + each, end.y},
                                                  theme::packed(color));
        x += each;
    }
}

void draw_names(const Field& field, const std::string& chosen) {
    const BuiltinPalette* builtin = find_builtin_palette(chosen);
    std::string_view shown = builtin ? builtin->title : "Your own";
    if (chosen == auto_palette) shown = "From the picture";
    if (chosen == no_palette) shown = "None";
    if (!widgets::begin_list("##names", shown)) return field.panel.mark(field.param.name);

    const auto option = [&](std::string_view id, std::string_view title) {
        if (widgets::option(title, id == chosen)) field.set(std::string(id));
        field.panel.mark(concat(field.param.name, ':', id));
    };
    if (!field.param.choices.empty()) option(no_palette, "None");
    if (!field.param.auto_count.empty()) option(auto_palette, "From the picture");
    for (const BuiltinPalette& palette : builtin_palettes()) {
        option(palette.id, palette.title);
        draw_strip(palette.colors);
    }
    ImGui::EndPopup();
}

/// Changing a swatch of a named or extracted palette makes it the user's own list.
void draw_swatches(const Field& field, Palette colors) {
    constexpr float gap = 3;
    const int columns = colors.size() <= 24 ? 8 : static_cast<int>(theme::sized(16, 8));
    const float width =
        (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(columns) - gap;
    bool changed = false;
    for (int i = 0; i < std::ssize(colors); ++i) {
        ImGui::PushID(i);
        if (i % columns != 0) ImGui::SameLine(0, gap);
        if (i % columns == 0 && i > 0) ImGui::SetCursorPosY(ImGui::GetCursorPosY() - gap);
        if (widgets::swatch("swatch", colors[i], {width, std::min(width, widgets::target_side())}))
            ImGui::OpenPopup("edit");
        field.panel.mark(concat("swatch:", i));
        if (popup::begin("edit")) {
            changed = widgets::color_picker(colors[i]);
            field.panel.mark("picker");
            widgets::label(concat("Entry ", i, " · ", format_color(colors[i])), theme::muted);
            const bool adds = colors.size() < limits::palette_colors && ImGui::Button("Duplicate");
            ImGui::SameLine();
            const bool removes = colors.size() > 1 && ImGui::Button("Remove");
            if (adds) colors.insert(colors.begin() + i, Color(colors[i]));
            if (removes) colors.erase(colors.begin() + i);
            if (adds || removes) ImGui::CloseCurrentPopup();
            changed = changed || adds || removes;
            ImGui::EndPopup();
        }
        ImGui::PopID();
    }
    if (changed) field.set(format_palette(colors));
}

}  // namespace

void draw_palette_editor(const Field& field) {
    const Panel& panel = field.panel;
    const auto& chosen = std::get<std::string>(field.value);
    const Palette colors = colors_of(panel.session, panel.preview, field.layer, field.index);
    draw_names(field, chosen);
    draw_swatches(field, colors);

    field.request_button("Load…", panel.host.choose_file);
    field.request_button("Hex…", panel.host.type_value);
    if (!colors.empty()) field.request_button("Save…", panel.host.save_palette);
    if (chosen == auto_palette && !colors.empty()) {
        if (ImGui::Button("Freeze")) field.set(format_palette(colors));
        panel.mark("freeze");
    } else {
        ImGui::Dummy({1, 0});
    }
}

}  // namespace afterglow
