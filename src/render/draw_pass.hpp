// Drawing one pass with GL.
#pragma once

#include <span>

#include "render/renderer.hpp"

namespace afterglow {

struct BoundTexture {
    const gl::Texture* texture = nullptr;
    Size size;  ///< as the shader is told it
};

/// Draws into the current framebuffer and viewport, with a texture for each of the code's slots.
/// A target has its top row first; the screen, which is `upright`, has it last.
void draw_pass(const CompiledPass& compiled, const Pass& pass, const Plan& plan,
               std::span<const BoundTexture> textures, bool upright = false);

}  // namespace afterglow
