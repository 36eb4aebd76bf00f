#include "ui/inspector.hpp"

#include <algorithm>
#include <array>

#include "app/drawing/advice.hpp"
#include "app/editing/keyframes.hpp"
#include "app/editing/slider_scale.hpp"
#include "effect/asset_name.hpp"
#include "effect/grid.hpp"
#include "effect/text/text_value.hpp"
#include "palette/builtin.hpp"
#include "ui/popup.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace afterglow {
namespace {

using widgets::target_side;

constexpr float help_height = 76;
constexpr float value_width = 64;

/// One parameter of one layer.
struct Field {
    const Panel& panel;
    LayerId layer;
    size_t index;
    const Param& param;
    const Track& track;
    /// At the playhead.
    const Value& value;

    /// While the mouse button is down, changes merge into one step of the history.
    void set(Value next) const {
        const bool dragging = ImGui::IsMouseDown(ImGuiMouseButton_Left);
        panel.session.set_value(layer, index, std::move(next), dragging ? param.name : "");
    }

    /// A button for one of the host's requests, if the host has it.
    void request_button(const char* label, const PlatformDialogs::Request& request) const {
        if (!request) return;
        if (ImGui::Button(label)) request(layer, index);
        ImGui::SameLine();
    }
};

/// The value as text, which a click opens for typing.
void draw_typed_value(const Field& field, std::string_view shown) {
    static std::array<char, 512> typed;
    if (widgets::text_button("value", shown, {value_width, target_side()})) {
        if (field.panel.dialogs.type_value)
            return field.panel.dialogs.type_value(field.layer, field.index);
        typed = {};
        format_track(field.track).copy(typed.data(), typed.size() - 1);
        ImGui::OpenPopup("type");
    }
    field.panel.mark(concat("value:", field.param.name));
    if (!popup::begin("type")) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    if (ImGui::InputText(
            "##text", typed.data(), typed.size(),
            ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
        Session& session = field.panel.session;
        session.report(session.set_text(field.layer, field.index, typed.data()));
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void draw_key_button(const Field& field) {
    Session& session = field.panel.session;
    const auto key = key_at(field.track, session.phase());
    using widgets::KeyState;
    const KeyState between = field.track.size() > 1 ? KeyState::between : KeyState::none;
    if (widgets::key_button("key", key ? KeyState::here : between)) {
        session.playback.pause();
        session.editor.set_track(field.layer, field.index,
                                 key ? without_key(field.track, *key)
                                     : with_key(field.param, field.track, session.phase()));
    }
    field.panel.mark(concat("key:", field.param.name));
    popup::tip(key ? "Remove this keyframe" : "Add a keyframe here");
}

/// The label on the left; the reset button, the value and the key button on the right.
void draw_title_row(const Field& field) {
    const Param& param = field.param;
    const ImVec2 start = ImGui::GetCursorPos();
    float right = start.x + ImGui::GetContentRegionAvail().x;
    const auto from_right = [&](float width) { ImGui::SetCursorPos({right -= width, start.y}); };

    if (param.can_move() && field.panel.session.editor.has_keyframes(field.layer)) {
        from_right(target_side());
        draw_key_button(field);
    }
    if (param.can_move()) {
        from_right(value_width);
        draw_typed_value(field, param.is_numeric()
                                    ? display_number(param, std::get<double>(field.value))
                                    : format_value(field.value));
    } else if (param.type == Type::flag) {
        from_right(34);
        const bool on = field.value == Value(1.0);
        if (widgets::toggle("flag", on)) field.set(on ? 0.0 : 1.0);
        field.panel.mark(param.name);
    }

    const bool changed = field.track != Track{{param.initial}};
    ImGui::SetCursorPos(start + ImVec2(0, (target_side() - ImGui::GetTextLineHeight()) / 2));
    // A preset's labels can be of any length. The whole of one is in the help below.
    const float room = right - start.x - (changed ? target_side() : 0) - 4;
    widgets::label(widgets::shortened(label_of(param), room), changed ? theme::text : theme::muted);
    if (changed) {
        ImGui::SetCursorPos(start + ImVec2(ImGui::GetItemRectSize().x + 4, 0));
        if (widgets::reset_button("reset")) {
            field.panel.session.editor.set_track(field.layer, field.index, {{param.initial}});
        }
        field.panel.mark(concat("reset:", param.name));
        popup::tip("Reset to " + format_value(param.initial));
    }
    ImGui::SetCursorPos(start);
    ImGui::Dummy({1, target_side()});
}

void draw_slider(const Field& field) {
    double position = slider_position(field.param, std::get<double>(field.value));
    if (widgets::slider("slider", position, slider_position(field.param, 0))) {
        field.set(slider_value(field.param, position));
    }
    field.panel.mark(field.param.name);
}

void draw_color(const Field& field) {
    Color color = std::get<Color>(field.value);
    if (widgets::swatch("swatch", color, {ImGui::GetContentRegionAvail().x, target_side()}))
        ImGui::OpenPopup("picker");
    field.panel.mark(field.param.name);
    if (!popup::begin("picker")) return;
    if (widgets::color_picker(color)) field.set(color);
    field.panel.mark("picker");
    ImGui::EndPopup();
}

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

void draw_palette_names(const Field& field, const std::string& chosen) {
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

void draw_palette_editor(const Field& field) {
    const Panel& panel = field.panel;
    const auto& chosen = std::get<std::string>(field.value);
    const Palette colors = colors_of(panel.session, panel.preview, field.layer, field.index);
    draw_palette_names(field, chosen);
    draw_swatches(field, colors);

    field.request_button("Load…", panel.dialogs.choose_file);
    field.request_button("Hex…", panel.dialogs.type_value);
    if (!colors.empty()) field.request_button("Save…", panel.dialogs.save_palette);
    if (chosen == auto_palette && !colors.empty()) {
        if (ImGui::Button("Freeze")) field.set(format_palette(colors));
        panel.mark("freeze");
    } else {
        ImGui::Dummy({1, 0});
    }
}

/// A choice, or a picture or LUT, whose list ends with the user's own file.
void draw_list(const Field& field) {
    const auto& chosen = std::get<std::string>(field.value);
    const bool own = is_inline_asset(chosen) || is_hashed_asset(chosen);
    if (!widgets::begin_list("##list", own ? "Your file" : label_of(chosen))) {
        // The picture on the screen has that name too.
        return field.panel.mark(field.param.name == "picture" ? "picture-list" : field.param.name);
    }
    for (const std::string& choice : field.param.choices) {
        if (widgets::option(label_of(choice), choice == chosen)) field.set(choice);
        field.panel.mark(concat(field.param.name, ':', choice));
    }
    const PlatformDialogs::Request& choose_file = field.panel.dialogs.choose_file;
    if (field.param.is_asset() && choose_file && widgets::option("Your file…", own)) {
        choose_file(field.layer, field.index);
    }
    if (field.param.is_asset()) field.panel.mark(concat(field.param.name, ":file"));
    ImGui::EndPopup();
}

void draw_preset_button(const Field& field) {
    const PlatformDialogs::Request& choose_file = field.panel.dialogs.choose_file;
    if (choose_file && ImGui::Button("Choose a preset…", {ImGui::GetContentRegionAvail().x, 0}))
        choose_file(field.layer, field.index);
    field.panel.mark(field.param.name);
}

/// The page types in a dialog of its own, which has the phone's keyboard and every script.
void draw_words(const Field& field) {
    const std::string plain = plain_text(format_value(field.value));
    const ImVec2 room = {ImGui::GetContentRegionAvail().x, 0};
    if (const auto& type_value = field.panel.dialogs.type_value) {
        const std::string shown = widgets::shortened(replace_all(plain, "\n", " / "), room.x - 16);
        if (ImGui::Button("##words", room)) type_value(field.layer, field.index);
        // A label would be cut at "##".
        ImGui::GetWindowDrawList()->AddText(
            ImGui::GetItemRectMin() + ImGui::GetStyle().FramePadding, theme::text,
            shown.empty() ? "Type…" : shown.c_str());
    } else {
        std::vector<char> typed(4 * limits::text_lines * (limits::text_columns + 1));
        plain.copy(typed.data(), typed.size() - 1);
        Session& session = field.panel.session;
        if (ImGui::InputTextMultiline("##words", typed.data(), typed.size(),
                                      {room.x, 4 * ImGui::GetTextLineHeight()}))
            session.report(
                session.set_text(field.layer, field.index, typed.data(), field.param.name));
    }
    field.panel.mark(field.param.name);
}

void draw_field(const Field& field) {
    const Type type = field.param.type;
    if (type == Type::preset) return draw_preset_button(field);
    draw_title_row(field);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - (field.param.is_numeric() ? 6 : 3));
    if (field.param.is_numeric()) draw_slider(field);
    if (type == Type::color) draw_color(field);
    if (type == Type::text) draw_words(field);
    if (type == Type::palette) draw_palette_editor(field);
    if (type == Type::choice || field.param.is_asset()) draw_list(field);
    ImGui::Dummy({1, 0});
}

/// A sprite's animations, or why a sheet has none.
void draw_animations(Session& session) {
    if (const std::string& fault = session.fitted().fault; !fault.empty())
        ImGui::TextWrapped("%s", fault.c_str());
    if (const std::string remark = session.fitted().sheet_remark(); !remark.empty())
        ImGui::TextWrapped("Here %s.", remark.c_str());
    const std::vector<Tag> tags(session.assets().source.tags().begin(),
                                session.assets().source.tags().end());
    if (tags.empty()) return;
    widgets::heading("Play");
    const auto choice = [&session](const std::string& label, const std::string& tag) {
        if (ImGui::Selectable(label.c_str(), tag == session.source().tag)) session.choose_tag(tag);
    };
    choice(session.assets().source.sheet() ? "Whole sheet" : "All frames", "");
    for (const Tag& tag : tags) {
        ImGui::PushID(static_cast<int>(&tag - tags.data()));
        choice(tag.name, tag.name);
        ImGui::PopID();
    }
}

/// For an effect that reaches beyond a sheet's frames.
void draw_overflow(Session& session, const Layer& layer) {
    const Overflow overflow = session.fitted().overflow;
    if (layer.definition->reach.empty() || overflow.padding == 0) return;
    ImGui::TextWrapped("Here %s.", overflow.describe().c_str());
    if (ImGui::Button(concat("Pad the frames by ", overflow.padding).c_str())) session.pad_frames();
}

/// For an effect that has left its grid to be found.
void draw_found_grid(const Panel& panel, LayerId id, const Layer& layer) {
    Session& session = panel.session;
    if (!layer.plays(Role::unscale) || !seeks_art_grid(evaluate(layer, session.phase()))) return;
    if (!session.look().found_grid)
        return widgets::label(
            session.loading() || session.measuring() ? "Finding the grid…" : "No grid was found.",
            theme::muted);
    if (ImGui::Button("Edit the grid that was found")) session.freeze_grid(id);
    panel.mark("freeze");
}

/// The fold over opacity, blend mode and region. It lies open once they are in use, until the user
/// says otherwise.
bool draw_mixing_fold(const Panel& panel, const Layer& layer) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    bool& was_mixing = *storage.GetBoolRef(ImGui::GetID("was mixing"));
    const bool starts = !std::exchange(was_mixing, mixes(layer)) && mixes(layer);
    bool& open = *storage.GetBoolRef(ImGui::GetID("mixing is open"));
    open = (open || starts) != widgets::fold("Opacity, blend and region", open || starts);
    panel.mark("mixing");
    return open;
}

/// Returns the help of the parameter under the pointer, or the layer's summary.
std::string_view draw_fields(const Panel& panel, LayerId id, const Layer& layer) {
    const Definition& definition = *layer.definition;
    const Settings settings = evaluate(layer, panel.session.phase());
    std::string_view help = definition.summary;
    for (size_t i = 0; i < definition.params.size(); ++i) {
        const Param& param = definition.params[i];
        if (i == definition.own_params().size() && !draw_mixing_fold(panel, layer)) break;
        if (!settings.meets(param.when)) continue;
        if (!param.heading.empty()) widgets::heading(param.heading);
        ImGui::PushID(param.name.c_str());
        ImGui::BeginGroup();
        draw_field({panel, id, i, param, layer.tracks[i], settings.values[i]});
        ImGui::EndGroup();
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) help = param.help;
        ImGui::PopID();
    }
    return help;
}

}  // namespace

void draw_inspector(const Panel& panel, Rect rect) {
    const LayerId id = panel.session.editor.selection();
    const std::optional<Layer> layer = panel.session.layer(id);
    std::string_view help = "Choose a look or an effect, and its controls appear here.";

    Rect footer = rect;
    rect.height = std::max(rect.height - help_height, 1.0);
    footer.y += rect.height;
    footer.height = help_height;

    begin_panel("inspector", rect);
    if (layer) {
        ImGui::PushID(layer->definition->id.c_str());
        draw_found_grid(panel, id, *layer);
        draw_overflow(panel.session, *layer);
        help = draw_fields(panel, id, *layer);
        if (id == source_layer && !panel.session.look().scene) draw_animations(panel.session);
        ImGui::PopID();
    }
    ImGui::End();

    begin_panel("help", footer, ImGuiWindowFlags_NoScrollbar);
    ImGui::GetWindowDrawList()->AddRectFilled(
        ImVec2(footer.x, footer.y), ImVec2(footer.x + footer.width, footer.y + 1), theme::raised);
    widgets::label(help, theme::muted);
    ImGui::End();
}

}  // namespace afterglow
