// Draws a frame on the screen: crisp when enlarged, averaged by area when reduced.
#pragma once

#include <array>

#include "app/view.hpp"
#include "render/job.hpp"

namespace afterglow {

class Viewer {
public:
    explicit Viewer(Renderer& renderer);

    /// Into the default framebuffer, whose size is `screen`.
    void draw(const Frame& frame, const View& view, Size screen, double pixel_ratio);

    /// Averages `part` of a surface, given in its pixels, down to `size`.
    void reduce(const Surface& surface, Rect part, Size size, Surface& into);

private:
    /// At 1:1, a new frame's last pass can be drawn on the screen, and only as far as it is seen,
    /// unless a chequerboard might show through.
    bool goes_straight_to_screen(const Frame& frame, Rect placement);
    void draw_surface(const Surface& surface, Surface& reduced, Rect placement, Rect clip,
                      Size screen, double pixel_ratio);

    Renderer& renderer_;
    gl::Program reducer_;
    gl::Program presenter_;
    /// The result and the source at the size shown, kept so that redrawing the panels is cheap.
    std::array<Surface, 2> reduced_;
    /// The id of the last picture that was searched for clear pixels.
    uint64_t scanned_ = 0;
    bool scanned_is_opaque_ = false;
};

}  // namespace afterglow
