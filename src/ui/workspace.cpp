#include "ui/workspace.hpp"

#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "ui/console_panel.hpp"
#include "ui/inspector.hpp"
#include "ui/picture_panel.hpp"
#include "ui/theme.hpp"
#include "ui/timeline.hpp"

namespace afterglow {
namespace {

/// ImGui needs a frame or two to lay out what an input has opened.
constexpr int frames_after_input = 3;

Rect in_pixels(Rect rect, double ratio) {
    return {std::round(rect.x * ratio), std::round(rect.y * ratio), std::round(rect.width * ratio),
            std::round(rect.height * ratio)};
}

}  // namespace

Workspace::Workspace(Session& session, PlatformDialogs dialogs)
    : session_(session), dialogs_(std::move(dialogs)) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplOpenGL3_Init("#version 300 es");
    theme::apply();
}

Workspace::~Workspace() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Workspace::show_panels(Bytes regular_font, Bytes bold_font) {
    regular_font_ = std::move(regular_font);
    bold_font_ = std::move(bold_font);
}

Graphics& Workspace::graphics() {
    if (!graphics_) graphics_ = std::make_unique<Graphics>(session_);
    return *graphics_;
}

void Workspace::lose_context() {
    graphics_.reset();
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

bool Workspace::settled() const {
    return graphics_ && graphics_->preview.settled(session_) && !PicturePacker::busy(session_) &&
           !session_.sharing.packs_second_pictures();
}

const ConsoleNotes* Workspace::selected_console() {
    const LayerId id = session_.editor.selection();
    const Frame* frame = graphics().preview.frame();
    if (!frame || id < 0 || !session_.look().effects[id].plays(Role::console)) return nullptr;
    return graphics().console.notes(*frame, id);
}

/// An edit from elsewhere counts, since it may shorten a panel that has been scrolled.
bool Workspace::has_news() const {
    return revision_ != session_.revision() ||
           !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

/// Whether the picture is alone on the screen, and nothing has happened that could draw over it.
bool Workspace::panels_rest(const ScreenLayout& layout) const {
    const ImDrawData* drawn = ImGui::GetDrawData();
    return drawn && drawn->TotalVtxCount == 0 && !layout.handles && !session_.view.split &&
           layout == laid_out_ && session_.view.placement() == placed_ && settling_frames_ == 0 &&
           !has_news() && !ImGui::IsAnyMouseDown() && landmarks_.contains("picture");
}

void Workspace::begin_frame(const ScreenLayout& layout, double now) {
    const auto ratio = static_cast<float>(layout.pixel_ratio);
    if (std::exchange(font_ratio_, layout.pixel_ratio) != layout.pixel_ratio) {
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
        theme::load_fonts(regular_font_, bold_font_, ratio);
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplayFramebufferScale = {ratio, ratio};
    // The quarter keeps the product, which the renderer truncates, from falling a pixel short.
    io.DisplaySize = ImVec2(layout.screen.width + 0.25F, layout.screen.height + 0.25F) / ratio;
    io.DeltaTime =
        static_cast<float>(std::clamp(now - std::exchange(last_frame_, now), 1e-4, 10.0));
    settling_frames_ = has_news() ? frames_after_input : std::max(settling_frames_ - 1, 0);
    revision_ = session_.revision();
    laid_out_ = layout;
    placed_ = session_.view.placement();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Workspace::lay_out_panels(const ScreenLayout& layout, Rect picture, Rect console_place,
                               double now, const std::function<void()>& more_panels) {
    const ConsoleNotes* const console = layout.handles ? selected_console() : nullptr;
    begin_frame(layout, now);
    landmarks_.clear();
    const Panel panel{session_, graphics().preview, dialogs_, landmarks_};
    draw_picture_panel(panel, picture, {layout.handles, layout.statistics, console}, now);
    if (console) draw_console_panel(panel, console_place, graphics().console, *console);
    if (!layout.inspector.empty()) {
        const LayerId id = session_.editor.selection();
        const std::string subject =
            concat(id, id < 0 ? "" : session_.look().effects[id].definition->id);
        if (std::exchange(inspected_, subject) != subject) ImGui::SetNextWindowScroll({0, 0});
        draw_inspector(panel, layout.inspector);
    }
    if (!layout.timeline.empty()) draw_timeline(panel, layout.timeline);
    if (more_panels) more_panels();
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) session_.editor.end_gesture();
    ImGui::Render();
}

bool Workspace::draw(const ScreenLayout& layout, double now,
                     const std::function<void()>& more_panels) {
    Graphics& gpu = graphics();
    session_.tick(now);
    Rect picture = layout.picture;
    const Rect console_place =
        layout.handles && selected_console() ? make_room_for_console(picture) : Rect{};
    const auto arrange = [&] {
        const Frame* frame = gpu.preview.frame();
        session_.view.arrange(in_pixels(picture, layout.pixel_ratio),
                              layout.margin * layout.pixel_ratio,
                              frame ? frame->result.size() : Size{1, 1});
    };

    arrange();
    const bool has_panels = !regular_font_.empty() && (more_panels || !panels_rest(layout));
    if (has_panels) lay_out_panels(layout, picture, console_place, now, more_panels);

    // The panels come first, so that this frame already shows what they have changed.
    const bool was_idle = gpu.preview.counter().idle(now);
    const Rect placed = session_.view.placement();
    const auto notes_of = [&] {
        return gpu.preview.frame() ? gpu.preview.frame()->notes.bytes : nullptr;
    };
    const auto notes_shown = notes_of();
    gpu.preview.update(session_, now);
    gpu.packer.update(session_);
    arrange();
    const bool panels_are_stale =
        session_.view.placement() != placed || notes_of() != notes_shown ||
        (layout.statistics && was_idle != gpu.preview.counter().idle(now));

    const Rect whole_screen{0, 0, double(layout.screen.width), double(layout.screen.height)};
    if (session_.view.placement() != whole_screen) {
        const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(theme::backdrop);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (const Frame* frame = gpu.preview.frame()) {
        gpu.viewer.draw(*frame, session_.view, layout.screen, layout.pixel_ratio);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (has_panels && ImGui::GetDrawData()->TotalVtxCount > 0)
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    return settling_frames_ > 1 || panels_are_stale || gpu.preview.wants_update(session_);
}

}  // namespace afterglow
