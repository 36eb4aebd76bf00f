#include "ui/console_panel.hpp"

#include <algorithm>
#include <cmath>

#include "palette/color_space.hpp"
#include "ui/popup.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace afterglow {
namespace {

constexpr ImU32 alarm = theme::packed(rgb(0xff5a64));
constexpr double side_width = 232;

/// Of the selected effect.
size_t param_of(const Session& session, ConsoleParam which) {
    return session.look()
        .effects[session.editor.selection()]
        .definition->role(Role::console)
        ->params[which];
}

void draw_swatches(const Panel& panel, const ConsoleNotes& notes) {
    Session& session = panel.session;
    const Rules& rules = notes.picture.rules();
    const Settings settings = evaluate(session.look().effects[session.editor.selection()], 0);
    const size_t lock = param_of(session, console_lock);
    const bool can_lock = settings.meets(settings.definition->params[lock].when);
    Palette locked = parse_palette(format_value(settings.values[lock])).value_or(Palette{});

    // Beyond twice the machine's number, they would only push the tiles out of sight.
    const int count = std::min<int>(std::ssize(notes.picture.palettes),
                                    settings.values[param_of(session, console_check)] == Value(0.0)
                                        ? rules.palettes
                                        : std::min(notes.palettes, 2 * rules.palettes));
    const int across = rules.colors > 4
                           ? 1
                           : std::min(count, ImGui::GetContentRegionAvail().x > side_width ? 4 : 2);
    constexpr float gap = 8;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - gap * float(across - 1)) /
                                   float(std::max(across, 1) * rules.colors));
    const ImVec2 size(width, rules.colors > 4 ? 12 : 20);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    for (int palette = 0; palette < count; ++palette) {
        const int row = palette / across;
        for (int entry = 0; entry < rules.colors; ++entry) {
            const Color color = notes.picture.palettes[palette][entry].color;
            const ImVec2 at =
                corner + ImVec2(float(palette % across) * (width * float(rules.colors) + gap) +
                                    width * float(entry),
                                float(row) * (size.y + 3));
            ImGui::SetCursorScreenPos(at);
            const std::string name = concat("ink:", palette, ':', entry);
            const bool pressed = ImGui::InvisibleButton(name.c_str(), size);
            panel.mark(name);
            ImDrawList& canvas = *ImGui::GetWindowDrawList();
            canvas.AddRectFilled(at, at + size, theme::packed(color));
            if (color.a == 0)
                canvas.AddLine(at + ImVec2(0, size.y), at + ImVec2(size.x, 0), theme::muted);
            if (palette >= rules.palettes)
                canvas.AddRectFilled(at + ImVec2(0, size.y), at + size + ImVec2(0, 2), alarm);
            if (color.a == 0 || !can_lock) continue;

            const bool is_locked = std::ranges::count(locked, color) > 0;
            if (is_locked)
                canvas.AddCircleFilled(at + size / 2, 2.5F,
                                       luma(color) > 128 ? theme::panel : theme::text);
            popup::tip(concat(format_color(color),
                              is_locked ? ": click to free it" : ": click to lock it"));
            if (!pressed) continue;
            if (std::erase(locked, color) == 0) locked.push_back(color);
            session.set_value(session.editor.selection(), lock,
                              locked.empty() ? std::string(no_palette) : format_palette(locked));
        }
    }
}

void draw_tile_set(ConsoleView& view, const ConsoleNotes& notes) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const auto fitting = [&](float side) { return std::max(static_cast<int>(room.x / side), 1); };
    const auto count = static_cast<float>(notes.picture.tiles.size());
    const float zoom =
        std::ceil(count / float(fitting(2 * tile_side))) * 2 * tile_side <= room.y ? 2 : 1;
    const gl::Texture& texture = view.tiles(fitting(zoom * tile_side));
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui carries a texture's name as a pointer
    ImGui::Image(reinterpret_cast<ImTextureID>(uintptr_t{texture.name()}),
                 ImVec2(texture.size().width, texture.size().height) * zoom);
}

}  // namespace

Rect make_room_for_console(Rect& picture) {
    if (picture.width >= 2.5 * side_width) {
        picture.width -= side_width;
        return {picture.x + picture.width, picture.y, side_width, picture.height};
    }
    const double height = std::floor(std::min(0.36 * picture.height, 150.0));
    picture.height -= height;
    return {picture.x, picture.y + picture.height, picture.width, height};
}

void draw_console_panel(const Panel& panel, Rect rect, ConsoleView& view,
                        const ConsoleNotes& notes) {
    const Session& session = panel.session;
    const bool checks = session.look()
                            .effects[session.editor.selection()]
                            .tracks[param_of(session, console_check)][0]
                            .value != Value(0.0);
    begin_panel("console", rect);
    if (checks && notes.faults_text.empty())
        widgets::heading(concat("Legal on the ", notes.picture.machine->title));
    if (!notes.faults_text.empty()) widgets::label(trim(notes.faults_text), alarm);
    widgets::label(describe_use(notes), theme::muted);
    if (!notes.remark.empty()) widgets::label(notes.remark + '.', theme::muted);
    draw_swatches(panel, notes);
    draw_tile_set(view, notes);
    panel.mark("tile-set");
    ImGui::End();
}

void draw_console_faults(const Panel& panel, const ConsoleNotes& notes) {
    const Frame& frame = *panel.preview.frame();
    const float ratio = ImGui::GetIO().DisplayFramebufferScale.x;
    const Rect picture = panel.session.view.placement();
    const Size whole = frame.layout ? frame.layout->size : frame.plan.size;
    // A checked picture keeps its size, so only a scale lies between it and the result.
    const double scale = double(frame.plan.size.width) / frame.plan.grid.width;
    const int frame_height = tile_side * notes.picture.size.height / notes.picture.use.frames;
    // ImGui counts vertices in 16 bits.
    constexpr size_t most_marked = 1200;
    for (const PixelRect& cell :
         std::span(notes.faults).first(std::min(notes.faults.size(), most_marked))) {
        const size_t index = cell.y / frame_height;
        if (frame.layout && index >= frame.layout->frames.size()) continue;
        const PixelRect stored = frame.layout ? frame.layout->frames[index].stored : PixelRect{};
        const auto corner = [&](int x, int y) {
            const double zoom = picture.width / whole.width;
            return ImVec2(std::round(picture.x + zoom * (stored.x + scale * x)),
                          std::round(picture.y + zoom * (stored.y + scale * y))) /
                   ratio;
        };
        const int top = cell.y % frame_height;
        const ImVec2 from = corner(cell.x, top);
        const ImVec2 to = corner(cell.right(), top + cell.size.height);
        if (!ImGui::IsRectVisible(from, to)) continue;
        ImGui::GetWindowDrawList()->AddRect(from + ImVec2(1, 1), to - ImVec2(1, 1),
                                            theme::backdrop);
        ImGui::GetWindowDrawList()->AddRect(from, to, alarm);
    }
}

}  // namespace afterglow
