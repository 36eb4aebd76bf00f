#include "platform/desktop/stack_panel.hpp"

#include <array>

#include "app/editing/stack_edits.hpp"
#include "effect/search.hpp"
#include "platform/desktop/controls.hpp"
#include "ui/panel.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace afterglow {
namespace {

constexpr float row_height = 30;
constexpr float content_width = stack_panel_width - 42;  // less padding and the scroll bar

void draw_sources(Session& session, Gallery& gallery) {
    const std::optional<Layer>& shown = session.editor.look().scene;
    const SharedDefinition current = shown ? shown->definition : nullptr;
    const auto card = [&](const SharedDefinition& scene, const std::string& link,
                          const std::string& tip) {
        if (gallery.card(link, true, {44, 44}, scene == current)) session.choose_scene(scene);
        explain(tip);
    };
    for (const SharedDefinition& scene : session.catalogue.scenes) {
        card(scene, concat("#v=1&size=320x180&scene=", scene->id),
             concat(scene->title, ": ", scene->summary));
        ImGui::SameLine();
    }
    card(nullptr, "#v=1", "Your picture: open one, or drop it on the window.");
}

/// A row that selects a layer. Other items may lie on top of it.
void draw_row(Editor& editor, LayerId id, const std::string& title, ImU32 color, float room) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::SetNextItemAllowOverlap();
    ImGui::InvisibleButton("row", {content_width, row_height});
    if (ImGui::IsItemActivated()) editor.select(id);

    const bool chosen = editor.selection() == id;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(corner, ImGui::GetItemRectMax(),
                         chosen || ImGui::IsItemHovered() ? theme::hovered
                         : id < 0                         ? 0
                                                          : theme::raised,
                         6);
    if (chosen)
        canvas.AddRectFilled(corner + ImVec2(0, 7), corner + ImVec2(3, row_height - 7),
                             theme::accent, 2);
    const ImVec4 clip(corner.x, corner.y, corner.x + content_width - room, corner.y + row_height);
    canvas.AddText(nullptr, 0, corner + ImVec2(12, 7), color, title.c_str(), nullptr, 0, &clip);
}

/// Lets the last item be dragged to another place in the stack, or be such a place.
void reorder_by_dragging(Editor& editor, size_t index, const std::string& title) {
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("effect", &index, sizeof index);
        ImGui::TextUnformatted(title.c_str());
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginDragDropTarget()) return;
    if (const ImGuiPayload* dropped = ImGui::AcceptDragDropPayload("effect")) {
        const size_t from = *static_cast<const size_t*>(dropped->Data);
        if (from < editor.look().effects.size()) move_effect(editor, from, index);
    }
    ImGui::EndDragDropTarget();
}

void draw_effect(Session& session, size_t index) {
    Editor& editor = session.editor;
    const Definition& effect = *editor.look().effects[index].definition;
    const bool off = editor.look().effects[index].off;
    const bool idle = off || is_skipped(editor.document().linked(), editor.look().effects[index]);
    const auto id = static_cast<LayerId>(index);
    const bool chosen = editor.selection() == id;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    draw_row(editor, id, effect.title, idle ? theme::muted : theme::text, chosen ? 124 : 42);
    reorder_by_dragging(editor, index, effect.title);

    const auto move_to = [corner](float from_right) {
        ImGui::SetCursorScreenPos(corner + ImVec2(content_width - from_right, 5));
    };
    move_to(40);
    if (widgets::toggle("on", !off)) bypass_effect(editor, index, !off);
    if (chosen) {
        move_to(124);
        if (icon_button(Icon::up, "Move up") && index > 0) move_effect(editor, index, index - 1);
        move_to(104);
        if (icon_button(Icon::down, "Move down") && index + 1 < editor.look().effects.size())
            move_effect(editor, index, index + 1);
        move_to(84);
        if (icon_button(Icon::duplicate, "Duplicate"))
            session.report(duplicate_effect(editor, index));
        move_to(64);
        if (icon_button(Icon::remove, "Remove")) remove_effect(editor, index);
    }
    ImGui::SetCursorScreenPos(corner + ImVec2(0, row_height + 3));
}

/// The effect that is picked from the list, or the first that fits what is typed, on Enter.
SharedDefinition pick_effect(const Catalogue& catalogue) {
    static std::array<char, 64> typed;
    if (ImGui::IsWindowAppearing()) {
        typed = {};
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, theme::panel);
    const bool entered =
        ImGui::InputTextWithHint("##find", "Find an effect", typed.data(), typed.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopStyleColor();

    SharedDefinition picked;
    std::optional<size_t> category;
    ImGui::BeginChild("effects");
    for (const SharedDefinition& effect : catalogue.effects) {
        const std::string names = concat(effect->title, ',', effect->id, ',', effect->also);
        if (!finds(typed.data(), names)) continue;
        const bool is_first = !category && typed[0] != 0;
        if (std::exchange(category, effect->category) != effect->category)
            widgets::label(categories[effect->category].title, theme::muted);
        if (list_row(effect->title, is_first, theme::text) || (entered && is_first))
            picked = effect;
        explain(effect->summary);
    }
    ImGui::EndChild();
    return picked;
}

void draw_adder(Session& session, bool adding) {
    if (ImGui::Button("Add an effect…", {content_width, row_height}) || adding)
        ImGui::OpenPopup("add");
    ImGui::SetNextWindowPos({stack_panel_width + 8, ImGui::GetWindowPos().y + 8});
    ImGui::SetNextWindowSize({260, std::min(560.F, ImGui::GetWindowHeight() - 16)});
    if (!ImGui::BeginPopup("add")) return;
    const SharedDefinition effect = pick_effect(session.catalogue);
    if (effect) session.report(add_effect(session.editor, effect, session.fitted()));
    if (effect || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

void draw_stack(Session& session, bool adding) {
    Editor& editor = session.editor;

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 3});
    // Each edit changes the stack at once, so its length is read afresh.
    for (LayerId id = source_layer; id <= std::ssize(editor.look().effects); ++id) {
        ImGui::PushID(id);
        if (id == source_layer) {
            draw_row(editor, id, layer_title(session, id), theme::text, 8);
        } else if (id < std::ssize(editor.look().effects)) {
            draw_effect(session, id);
        } else {
            draw_row(editor, output_layer, layer_title(session, output_layer), theme::text, 8);
        }
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    draw_adder(session, adding);
}

void draw_looks(Session& session, Gallery& gallery) {
    const ImVec2 size((content_width - ImGui::GetStyle().ItemSpacing.x) / 2, 70);
    std::string_view category;
    int column = 0;
    std::vector<NamedLook> looks = session.catalogue.looks;
    looks.insert(looks.begin(), {"none", "No look", looks[0].category, "#v=1"});
    for (const NamedLook& look : looks) {
        if (std::exchange(category, look.category) != look.category) {
            section(look.category.c_str());
            column = 0;
        }
        if (column++ % 2 == 1) ImGui::SameLine();
        ImGui::BeginGroup();
        if (gallery.card(look.link, false, size, false)) session.adopt_link(look.link);
        const ImVec2 caption = ImGui::GetCursorScreenPos() - ImVec2(0, 3);
        const ImVec4 clip(caption.x, caption.y, caption.x + size.x, caption.y + row_height);
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, caption, theme::muted, look.title.c_str(),
                                            nullptr, 0, &clip);
        ImGui::Dummy({size.x, 14});
        ImGui::EndGroup();
    }
}

}  // namespace

std::string layer_title(const Session& session, LayerId id) {
    if (id != source_layer || session.look().scene)
        return session.editor.layer(id)->definition->title;
    return session.assets().source ? session.source().name : "Sample picture";
}

void draw_stack_panel(Session& session, Gallery& gallery, Rect rect, bool adding) {
    begin_panel("stack", rect);
    widgets::heading("Source");
    draw_sources(session, gallery);
    section("Stack");
    draw_stack(session, adding);
    draw_looks(session, gallery);
    ImGui::End();
}

}  // namespace afterglow
