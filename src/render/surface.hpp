// A source's or a pass's pixels, wherever they are: on the GPU, on the CPU, or still to be drawn.
#pragma once

#include "render/renderer.hpp"

namespace afterglow {

struct Surface;

/// All that one draw of a pass takes. It can be put off, to go straight to the screen instead of
/// its target. Its lists keep their room from frame to frame.
struct PassDraw {
    std::shared_ptr<const PassProgram> program;
    std::vector<Numbers> numbers;
    std::vector<const gl::Texture*> textures;
    /// They keep those textures alive. Empty once the target has been drawn.
    std::vector<Surface> inputs;
    bool shown = false;

    [[nodiscard]] bool is_pending() const { return !inputs.empty(); }
    /// Into the current framebuffer and viewport.
    void draw(const Window& window) const { program->draw(numbers, textures, window); }
};

struct Surface {
    /// Of everything that went into the pixels: equal signatures mean equal pixels.
    uint64_t signature = 0;
    std::shared_ptr<gl::Target> target;
    Picture picture;
    std::shared_ptr<PassDraw> pass;
    /// Whether it is known to have no clear pixel.
    bool opaque = false;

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
