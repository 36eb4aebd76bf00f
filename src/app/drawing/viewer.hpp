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
    void draw_surface(const Surface& surface, Surface& reduced, Rect placement, Rect clip,
                      Size screen, double pixel_ratio);

    Renderer& renderer_;
    gl::Program reducer_;
    gl::Program presenter_;
    /// The result and the source at the size shown, kept so that redrawing the panels is cheap.
    std::array<Surface, 2> reduced_;
};

}  // namespace afterglow
