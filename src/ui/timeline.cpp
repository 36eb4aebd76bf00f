#include "ui/timeline.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "app/editing/stack_edits.hpp"
#include "ui/popup.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace afterglow {
namespace {

constexpr float least_roomy_width = 640;

float lane_height() { return theme::sized(22, 36); }
float transport_height() { return theme::sized(28, 40); }
size_t most_rows_shown() { return static_cast<size_t>(theme::sized(5, 3)); }

/// What stands on either side of the ruler.
struct Margins {
    float names_width;
    bool names_layers;
    float fades_width;
    std::array<const char*, 3> fades;
};

constexpr Margins roomy{190, true, 272, {"Fade in", "Fade out", "There and back"}};
constexpr Margins narrow{124, false, 176, {"Fade in", "Out", "Both"}};

struct Row {
    LayerId layer;
    size_t index;
    const Param* param;
    std::string name;
    Track track;
};

std::vector<Row> rows_of(const Look& look, const Margins& margins = roomy) {
    std::vector<Row> rows;
    for (LayerId id = look.scene ? source_layer : 0; id < std::ssize(look.effects); ++id) {
        const Layer& layer = id == source_layer ? *look.scene : look.effects[id];
        for (size_t i = 0; i < layer.tracks.size(); ++i) {
            if (layer.tracks[i].size() == 1) continue;
            const Param& param = layer.definition->params[i];
            const std::string owner =
                margins.names_layers ? concat(layer.definition->title, " · ") : "";
            rows.push_back({id, i, &param, owner + label_of(param), layer.tracks[i]});
        }
    }
    return rows;
}

/// The stretch of screen along which the loop runs.
struct Ruler {
    float left;
    float length;

    [[nodiscard]] float x_of(double phase) const {
        return left + length * static_cast<float>(phase);
    }
    [[nodiscard]] double mouse_phase() const {
        return std::clamp((ImGui::GetMousePos().x - left) / length, 0.0F, 1.0F);
    }
};

void draw_play_button(const Panel& panel) {
    Playback& playback = panel.session.playback;
    const bool runs = playback.playing() && panel.session.anything_moves();
    if (ImGui::Button("##play", {theme::sized(32, 38), transport_height()}))
        runs ? playback.pause() : playback.play();
    panel.mark("play");
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 c = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
    if (!runs)
        return canvas.AddTriangleFilled(c + ImVec2(-4, -6), c + ImVec2(6, 0), c + ImVec2(-4, 6),
                                        theme::text);
    for (const float x : {-5.0F, 2.0F})
        canvas.AddRectFilled(c + ImVec2(x, -5), c + ImVec2(x + 3, 5), theme::text, 1);
}

void draw_fades(const Panel& panel, const Margins& margins) {
    for (size_t i = 0; i < margins.fades.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        if (ImGui::Button(margins.fades.at(i), {0, transport_height()}))
            panel.session.add_fade(static_cast<Fade>(i));
        panel.mark(roomy.fades.at(i));
    }
}

void draw_transport(const Panel& panel, const Ruler& ruler, const Margins& margins) {
    Session& session = panel.session;
    const double loop = session.look().loop_length();
    const ImVec2 start = ImGui::GetCursorScreenPos();
    draw_play_button(panel);

    std::array<char, 48> clock{};
    std::snprintf(clock.data(), clock.size(), "%.2f / %g s", session.phase() * loop, loop);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float y = start.y + transport_height() / 2;
    canvas.AddText({start.x + 44, y - ImGui::GetTextLineHeight() / 2}, theme::muted, clock.data());

    ImGui::SetCursorScreenPos({ruler.left - 6, start.y});
    ImGui::InvisibleButton("scrub", {ruler.length + 12, transport_height()});
    panel.mark("scrub");
    if (ImGui::IsItemActive()) session.seek(ruler.mouse_phase());
    const float head = ruler.x_of(session.phase());
    canvas.AddRectFilled({ruler.left, y - 2}, {ruler.x_of(1), y + 2}, theme::hovered, 2);
    canvas.AddRectFilled({ruler.left, y - 2}, {head, y + 2}, theme::accent, 2);
    canvas.AddCircleFilled({head, y}, theme::sized(6, 9), theme::text);

    ImGui::SetCursorScreenPos({ruler.x_of(1) + 12, start.y});
    draw_fades(panel, margins);
}

void draw_key_menu(const Panel& panel, const Row& row, size_t key) {
    if (!popup::begin("key")) return;
    Editor& editor = panel.session.editor;
    for (size_t i = 0; i < ease_names.size() && key + 1 < row.track.size(); ++i) {
        const auto ease = static_cast<Ease>(i);
        if (widgets::option(label_of(ease_names.at(i)), row.track[key].ease == ease)) {
            Track eased = row.track;
            eased[key].ease = ease;
            editor.set_track(row.layer, row.index, std::move(eased));
        }
        panel.mark(concat("ease:", ease_names.at(i)));
    }
    if (widgets::option("Delete key"))
        editor.set_track(row.layer, row.index, without_key(row.track, key));
    panel.mark("delete-key");
    ImGui::EndPopup();
}

/// A drag moves a key; a click goes to it and offers its easing.
void draw_key(const Panel& panel, const Row& row, size_t key, const Ruler& ruler, float y) {
    Session& session = panel.session;
    const ImVec2 center{ruler.x_of(row.track[key].at), y};
    ImGui::PushID(static_cast<int>(key));
    const ImVec2 size{theme::sized(16, 32), widgets::target_side()};
    ImGui::SetCursorScreenPos(center - size / 2);
    const bool clicked = ImGui::InvisibleButton(
        "key", size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    panel.mark(concat("key:", row.param->name, ':', key));
    const bool lit = ImGui::IsItemHovered() || key_at(row.track, session.phase()) == key;
    widgets::draw_diamond(center, theme::sized(5, 7), lit ? theme::text : theme::accent, true);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) {
        session.editor.set_track(row.layer, row.index,
                                 with_key_moved(row.track, key, ruler.mouse_phase()), "key");
    } else if (clicked && !session.editor.in_gesture()) {
        session.seek(row.track[key].at);
        session.editor.select(row.layer);
        ImGui::OpenPopup("key");
    }
    draw_key_menu(panel, row, key);
    ImGui::PopID();
}

void draw_row(const Panel& panel, const Row& row, const Ruler& ruler, ImVec2 start) {
    Session& session = panel.session;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float y = start.y + lane_height() / 2;
    const ImVec4 clip{start.x, start.y, ruler.left - 12, start.y + lane_height()};
    canvas.AddText(nullptr, 0, {start.x, y - ImGui::GetTextLineHeight() / 2}, theme::muted,
                   row.name.c_str(), nullptr, 0, &clip);
    canvas.AddRectFilled({ruler.left, y}, {ruler.x_of(1), y + 1}, theme::line);
    const float head = std::round(ruler.x_of(session.phase()));
    canvas.AddRectFilled({head, start.y}, {head + 1, start.y + lane_height()}, theme::muted);

    ImGui::PushID(concat(row.layer, row.param->name).c_str());
    // The keys come first, since the first item under the pointer is the one that gets it.
    for (size_t key = 0; key < row.track.size(); ++key) draw_key(panel, row, key, ruler, y);
    ImGui::SetCursorScreenPos({ruler.left, start.y});
    ImGui::InvisibleButton("lane", {ruler.length, lane_height()});
    panel.mark(concat("lane:", row.param->name));
    if (ImGui::IsItemActive()) session.seek(ruler.mouse_phase());
    if (!ImGui::IsItemActive()) popup::tip("Double-click to add a key");
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        session.editor.set_track(row.layer, row.index,
                                 with_key(*row.param, row.track, ruler.mouse_phase()));
    }
    ImGui::PopID();
}

}  // namespace

double timeline_height(const Look& look) {
    constexpr double padding = 24;
    return padding + transport_height() +
           lane_height() * static_cast<double>(std::min(rows_of(look).size(), most_rows_shown()));
}

void draw_timeline(const Panel& panel, Rect rect) {
    const Margins& margins = rect.width >= least_roomy_width ? roomy : narrow;
    const std::vector<Row> rows = rows_of(panel.session.editor.look(), margins);
    begin_panel("timeline", rect, rows.size() > most_rows_shown() ? 0 : never_scrolls);
    ImVec2 start = ImGui::GetCursorScreenPos();
    const Ruler ruler{
        start.x + margins.names_width,
        std::max(ImGui::GetContentRegionAvail().x - margins.names_width - margins.fades_width,
                 40.0F)};
    draw_transport(panel, ruler, margins);
    start.y += transport_height() + 4;
    for (const Row& row : rows) {
        draw_row(panel, row, ruler, start);
        start.y += lane_height();
    }
    ImGui::End();
}

}  // namespace afterglow
