#include "ui/region_handles.hpp"

#include "app/editing/region.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace afterglow {
namespace {

using Grip = RegionShape::Grip;

constexpr ImU32 rim = IM_COL32(11, 11, 15, 170);

/// Between the result's pixels and ImGui's.
struct OnScreen {
    ImVec2 corner;
    float zoom;

    [[nodiscard]] ImVec2 from(Point place) const {
        return corner + ImVec2(place.x, place.y) * zoom;
    }
    [[nodiscard]] Point back(ImVec2 point) const {
        return {(point.x - corner.x) / zoom, (point.y - corner.y) / zoom};
    }
};

/// Light on dark, so that it shows on any picture.
void draw_outline(const RegionShape& shape, const OnScreen& screen) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (const auto& [color, thickness] : {std::pair(rim, 3.0F), std::pair(theme::text, 1.0F)}) {
        for (const std::vector<Point>& line : shape.outline()) {
            for (const Point point : line) canvas.PathLineTo(screen.from(point));
            canvas.PathStroke(color, 0, thickness);
        }
    }
}

void draw_knob(Grip grip, ImVec2 at, bool lit) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float radius = theme::sized(5, 8);
    const ImU32 color = lit || grip == Grip::center ? theme::accent : theme::text;
    if (grip == Grip::across || grip == Grip::down) {
        const ImVec2 half(radius, radius);
        canvas.AddRectFilled(at - half - ImVec2(1, 1), at + half + ImVec2(1, 1), rim, 3);
        return canvas.AddRectFilled(at - half, at + half, color, 2);
    }
    canvas.AddCircleFilled(at, radius + 2, rim);
    canvas.AddCircleFilled(at, radius + 1, color);
    if (grip == Grip::turn) canvas.AddCircleFilled(at, radius - 1.5F, theme::panel);
}

}  // namespace

void draw_region_handles(const Panel& panel) {
    Session& session = panel.session;
    const Frame& frame = *panel.preview.frame();
    const LayerId id = session.editor.selection();
    if (id < 0 || frame.layout) return;
    const Settings settings = evaluate(session.look().effects[id], session.phase());
    const auto shape = RegionShape::of(frame.plan, id, settings);
    if (!shape) return;

    const float ratio = ImGui::GetIO().DisplayFramebufferScale.x;
    const Rect picture = session.view.placement();
    const OnScreen screen{ImVec2(picture.x, picture.y) / ratio,
                          static_cast<float>(picture.width / frame.plan.size.width) / ratio};
    draw_outline(*shape, screen);

    constexpr std::array names = {"region:center", "region:across", "region:down", "region:turn"};
    const ImVec2 target(widgets::target_side(), widgets::target_side());
    for (const auto& [grip, place, held] : shape->handles(1.4 * target.y / screen.zoom)) {
        const char* name = names.at(static_cast<size_t>(grip));
        ImGui::SetCursorScreenPos(screen.from(place) - target / 2);
        ImGui::InvisibleButton(name, target);
        panel.mark(name);
        const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
        if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        draw_knob(grip, screen.from(place), lit);
        // A handle that stands off a small shape keeps its distance through a drag.
        static ImVec2 distance;
        if (ImGui::IsItemActivated()) distance = screen.from(place) - screen.from(held);
        if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) continue;
        for (Change& change : shape->drag(grip, screen.back(ImGui::GetMousePos() - distance))) {
            session.set_value(id, *settings.definition->find_param(change.param),
                              std::move(change.value), "region");
        }
    }
}

}  // namespace afterglow
