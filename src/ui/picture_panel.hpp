// What lies over the picture: its gestures, the split's handle and the frame statistics.
#pragma once

#include "console/notes.hpp"
#include "ui/panel.hpp"

namespace afterglow {

struct Overlays {
    bool handles = false;
    bool statistics = false;
    /// Whose faults are to be marked; or null.
    const ConsoleNotes* console = nullptr;
};

inline constexpr const char* picture_panel_name = "picture";

void draw_picture_panel(const Panel& panel, Rect rect, Overlays overlays, double now);

/// A wheel's turn or a pinch at `anchor`, in device pixels. A scene may take it for its camera.
void zoom_picture(Session& session, double factor, Point anchor);

}  // namespace afterglow
