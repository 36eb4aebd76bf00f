// Pointer Events, passed on to ImGui. Emscripten's GLFW would swallow keys on the whole page.
#pragma once

namespace afterglow {

/// Exports the functions that web/src/engine/input.ts declares.
void bind_input();

}  // namespace afterglow
