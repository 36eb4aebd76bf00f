// The page's module. Each file of this folder adds some of its functions.
#pragma once

#include "platform/web/shell.hpp"
#include "ui/workspace.hpp"

namespace afterglow {

struct Page {
    explicit Page(const Shell& shell);

    ShellServices services;
    Session session;
    /// Its graphics are made on first use, which must not be while the context is lost.
    Workspace workspace;
    ScreenLayout layout;
    bool context_is_lost = false;
};

JS_RECORD(Rect, x, y, width, height);

/// Once the shell has called `start`.
Page& page();
inline Session& session() { return page().session; }
inline Graphics& graphics() { return page().workspace.graphics(); }
/// What can be read of a link.
Look look_in(const std::string& link);

void add_commands(const js::Api& api);
void add_exporting(const js::Api& api);
void add_gallery(const js::Api& api);
void add_input(const js::Api& api);
void add_porting(const js::Api& api);
void add_state(const js::Api& api);

}  // namespace afterglow
