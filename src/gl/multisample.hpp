// Smooth edges: a pass is drawn with four samples a pixel, then averaged into its target.
#pragma once

#include "gl/texture.hpp"

namespace afterglow::gl {

class Multisample {
public:
    /// Binds a framebuffer with colour and depth in which to draw what is meant for `target`. If
    /// not `wanted`, or for so many pixels that their steps do not show, that is the target's own.
    void begin(Target& target, bool wanted);

    /// Leaves the picture in `target`, and that bound.
    void end(const Target& target) const;

private:
    Handle<Kind::framebuffer> framebuffer_ = Handle<Kind::framebuffer>::make();
    Handle<Kind::renderbuffer> color_ = Handle<Kind::renderbuffer>::make();
    Handle<Kind::renderbuffer> depth_ = Handle<Kind::renderbuffer>::make();
    Size size_;
    bool active_ = false;
};

}  // namespace afterglow::gl
