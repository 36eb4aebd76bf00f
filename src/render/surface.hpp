// A source's or a pass's pixels, wherever they are: on the GPU, on the CPU, or still to be drawn.
#pragma once

#include <functional>

#include "render/draw_pass.hpp"

namespace afterglow {

/// A pass that has been put off, so that it can go straight to the screen instead of its target.
struct PendingPass {
    /// Draws into the current framebuffer and viewport. Empty once the target has been drawn.
    std::function<void(const Window&)> draw;
    bool shown = false;
};

struct Surface {
    /// Of everything that went into the pixels: equal signatures mean equal pixels.
    uint64_t signature = 0;
    std::shared_ptr<gl::Target> target;
    Picture picture;
    std::shared_ptr<PendingPass> pending;

    [[nodiscard]] bool empty() const { return !target && !picture; }
    [[nodiscard]] Size size() const { return target ? target->size() : picture.image->size(); }

    /// These two draw a pending pass first, which changes the framebuffer.
    [[nodiscard]] Image read() const;
    [[nodiscard]] const gl::Texture& texture(Renderer& renderer, bool cube = false) const;

    /// The same pixels, safe from whatever is drawn into this one next.
    [[nodiscard]] Surface kept() const;

    /// Makes it a target of this size and format, reusing the one that it has if that will do.
    gl::Target& prepare(Size wanted, gl::Format format = gl::Format::rgba8);

    /// Draws the pending pass, if there is one, into the target.
    void complete() const;
};

inline Surface surface_of(const Picture& picture) { return {picture.id, {}, picture}; }

}  // namespace afterglow
