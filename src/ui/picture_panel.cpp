#include "ui/picture_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "ui/console_panel.hpp"
#include "ui/region_handles.hpp"
#include "ui/theme.hpp"

namespace afterglow {
namespace {

constexpr float drag_threshold = 4;
constexpr double zoom_per_notch = 1.2;
constexpr ImU32 shade = IM_COL32(11, 11, 15, 200);

float pixel_ratio() { return ImGui::GetIO().DisplayFramebufferScale.x; }
Point in_pixels(ImVec2 point) { return {point.x * pixel_ratio(), point.y * pixel_ratio()}; }

Gesture gesture_at(const View& view, Gesture::Kind kind, Point point) {
    const Point place = view.placement().fraction(point);
    return {kind, place.x, place.y};
}

void draw_tag(ImVec2 anchor, float align, const char* text) {
    const ImVec2 padding{8, 4};
    const ImVec2 size = ImGui::CalcTextSize(text) + padding * 2;
    const ImVec2 corner = anchor - ImVec2(size.x * align, 0);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, shade, 6);
    ImGui::GetWindowDrawList()->AddText(corner + padding, theme::text, text);
}

void draw_split(const Panel& panel, Rect area) {
    View& view = panel.session.view;
    const Rect picture = view.placement();
    const auto x =
        static_cast<float>(std::round(picture.x + picture.width * *view.split) / pixel_ratio());
    const auto top = static_cast<float>(std::max(picture.y / pixel_ratio(), area.y));
    const auto bottom = static_cast<float>(
        std::min((picture.y + picture.height) / pixel_ratio(), area.y + area.height));
    if (bottom <= top) return;

    ImGui::SetCursorScreenPos({x - 16, top});
    ImGui::InvisibleButton("split", {32, bottom - top});
    panel.mark("split");
    if (ImGui::IsItemHovered() || ImGui::IsItemActive())
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (ImGui::IsItemActive()) {
        view.split = std::clamp(picture.fraction(in_pixels(ImGui::GetMousePos())).x, 0.0, 1.0);
    }
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 knob{x, (top + bottom) / 2};
    canvas.AddRectFilled({x - 1, top}, {x + 1, bottom}, theme::text);
    canvas.AddCircleFilled(knob, 14, theme::text);
    canvas.AddTriangleFilled(knob + ImVec2(-3, -4), knob + ImVec2(-3, 4), knob + ImVec2(-8, 0),
                             theme::panel);
    canvas.AddTriangleFilled(knob + ImVec2(3, 4), knob + ImVec2(3, -4), knob + ImVec2(8, 0),
                             theme::panel);
    draw_tag({x - 10, top + 10}, 1, "Before");
    draw_tag({x + 10, top + 10}, 0, "After");
}

/// The left button steers what can be steered, and otherwise pans; the others, and Shift, always
/// pan.
void handle_gestures(const Panel& panel, Rect area) {
    Session& session = panel.session;
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(ImVec2(area.x, area.y));
    const bool released = ImGui::InvisibleButton("picture", ImVec2(area.width, area.height),
                                                 ImGuiButtonFlags_MouseButtonLeft |
                                                     ImGuiButtonFlags_MouseButtonMiddle |
                                                     ImGuiButtonFlags_MouseButtonRight);
    const Point mouse = in_pixels(io.MousePos);
    const Point moved = in_pixels(io.MouseDelta);
    const Rect picture = session.view.placement();

    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        zoom_picture(session, std::pow(zoom_per_notch, io.MouseWheel), mouse);
    }
    const bool dragged =
        io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > drag_threshold * drag_threshold;
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated() && (moved.x != 0 || moved.y != 0)) {
        Gesture drag = gesture_at(session.view, Gesture::Kind::drag, mouse);
        drag.dx = moved.x / picture.width;
        drag.dy = moved.y / picture.height;
        const bool steers = ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyShift;
        if (!steers || (dragged && !session.steer(drag))) session.view.pan(moved);
    }
    if (released && !dragged && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        const Gesture click = gesture_at(session.view, Gesture::Kind::click, mouse);
        if (std::min(click.x, click.y) >= 0 && std::max(click.x, click.y) <= 1)
            session.steer(click, panel.preview.frame()->unscaled);
    }
    panel.landmarks["picture"] = {picture.x / pixel_ratio(), picture.y / pixel_ratio(),
                                  picture.width / pixel_ratio(), picture.height / pixel_ratio()};
}

/// A line round each frame of a whole sheet, while its settings are on show.
void draw_frames(const Panel& panel) {
    const SharedSheet& sheet = panel.preview.frame()->layout;
    if (!sheet || panel.session.editor.selection() != source_layer) return;
    const Rect picture = panel.session.view.placement();
    const double zoom = picture.width / sheet->size.width;
    constexpr int least_side = 6;
    if (zoom * sheet->frames[0].size.width < least_side) return;

    const auto corner = [&](int x, int y) {
        return ImVec2(static_cast<float>(std::round(picture.x + zoom * x) / pixel_ratio()),
                      static_cast<float>(std::round(picture.y + zoom * y) / pixel_ratio()));
    };
    for (const SheetFrame& frame : sheet->frames) {
        const ImVec2 from = corner(frame.stored.x, frame.stored.y);
        const ImVec2 to = corner(frame.stored.right(), frame.stored.bottom());
        if (ImGui::IsRectVisible(from, to))
            ImGui::GetWindowDrawList()->AddRect(from, {to.x + 1, to.y + 1}, theme::accent);
    }
}

void draw_statistics(const Preview& preview, Rect area, double now) {
    const int passes = preview.frame()->passes_drawn;
    const auto rate = preview.counter().rate(now);
    std::array<char, 96> timing{};
    if (rate)
        std::snprintf(timing.data(), timing.size(), "%.0f fps · %.1f ms", *rate, 1000 / *rate);
    const char* state = preview.counter().idle(now) ? "idle" : "… fps";
    const std::string text =
        concat(rate ? timing.data() : state, " · ", passes, passes == 1 ? " pass" : " passes");
    draw_tag(ImVec2(area.x + 12, area.y + 12), 0, text.c_str());
}

}  // namespace

void zoom_picture(Session& session, double factor, Point anchor) {
    Gesture gesture = gesture_at(session.view, Gesture::Kind::zoom, anchor);
    gesture.factor = factor;
    if (session.view.fitted() && session.steer(gesture)) return;
    session.view.zoom_to(session.view.zoom() * factor, anchor);
}

void draw_picture_panel(const Panel& panel, Rect rect, Overlays overlays, double now) {
    if (rect.empty() || !panel.preview.frame()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    begin_panel(picture_panel_name, rect, ImGuiWindowFlags_NoBackground | never_scrolls);
    ImGui::PopStyleVar();
    draw_frames(panel);
    if (overlays.console) draw_console_faults(panel, *overlays.console);
    if (overlays.handles) draw_region_handles(panel);
    if (panel.session.view.split) draw_split(panel, rect);
    handle_gestures(panel, rect);
    if (overlays.statistics) draw_statistics(panel.preview, rect, now);
    ImGui::End();
}

}  // namespace afterglow
