// All that holds GL objects. After a lost context it is simply made anew.
#pragma once

#include "app/drawing/console_view.hpp"
#include "app/drawing/frame_queue.hpp"
#include "app/drawing/preview.hpp"
#include "app/drawing/viewer.hpp"
#include "app/output/picture_packer.hpp"
#include "gl/driver.hpp"

namespace afterglow {

struct Graphics {
    explicit Graphics(Session& session)
        : renderer(session.worker, {.largest_side = gl::largest_texture()}) {
        session.set_largest_side(renderer.options().largest_side);
    }

    Renderer renderer;
    FrameQueue queue{renderer};
    Preview preview{renderer, queue};
    ConsoleView console;
    Viewer viewer{renderer};
    PicturePacker packer{renderer};
};

}  // namespace afterglow
