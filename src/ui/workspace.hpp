// The application that the page and the desktop window share: the picture and its ImGui panels.
#pragma once

#include <memory>

#include "app/drawing/graphics.hpp"
#include "ui/panel.hpp"

namespace afterglow {

/// Where things go, in points (CSS pixels). A panel whose rectangle is empty is not drawn.
struct ScreenLayout {
    Size screen;  ///< the framebuffer, in device pixels
    double pixel_ratio = 1;
    Rect picture;
    double margin = 0;
    Rect inspector;
    Rect timeline;
    bool statistics = false;
    /// Whether the selected effect's controls are on show, here or in the host's own.
    bool handles = true;

    bool operator==(const ScreenLayout&) const = default;
};

/// Owns the ImGui context, to which the platform sends its input. The GL context must be current.
class Workspace {
public:
    Workspace(Session& session, PlatformDialogs dialogs);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    /// Until it has these TrueType files, it draws the picture alone.
    void show_panels(Bytes regular_font, Bytes bold_font);

    /// Draws one frame at `now`, in seconds; `more_panels` may add ImGui windows of its own.
    /// Returns whether to draw another even if there is no input and no word from the worker.
    bool draw(const ScreenLayout& layout, double now,
              const std::function<void()>& more_panels = {});

    /// Whether the current look is on the screen, and its link is final.
    [[nodiscard]] bool settled() const;

    /// Drops every GL object; the next frame makes them again.
    void lose_context();

    Graphics& graphics();
    /// Where the last frame drew its widgets, by name, for scripts and tests.
    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }

    /// What the selected effect has made, if it is a console; or null.
    const ConsoleNotes* selected_console();

private:
    [[nodiscard]] bool has_news() const;
    [[nodiscard]] bool panels_rest(const ScreenLayout& layout) const;
    void begin_frame(const ScreenLayout& layout, double now);
    void lay_out_panels(const ScreenLayout& layout, Rect picture, Rect console_place, double now,
                        const std::function<void()>& more_panels);

    Session& session_;
    PlatformDialogs dialogs_;
    Bytes regular_font_;
    Bytes bold_font_;
    std::unique_ptr<Graphics> graphics_;
    Landmarks landmarks_;
    double font_ratio_ = 0;
    double last_frame_ = 0;
    /// What the panels last showed.
    uint64_t revision_ = 0;
    ScreenLayout laid_out_;
    Rect placed_;
    std::string inspected_;
    int settling_frames_ = 0;
};

}  // namespace afterglow
