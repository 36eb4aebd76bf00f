// Drawing one pass with GL.
#pragma once

#include <span>

#include "render/renderer.hpp"

namespace afterglow {

struct BoundTexture {
    const gl::Texture* texture = nullptr;
    Size size;  ///< as the shader is told it
};

/// The cells that the viewport shows, one to a pixel. On the screen, whose rows run upwards, the
/// height is negative.
struct Window {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Draws into the current framebuffer and viewport, with a texture for each of the code's slots.
void draw_pass(const CompiledPass& compiled, const Pass& pass, const Plan& plan,
               std::span<const BoundTexture> textures, const Window& window);

}  // namespace afterglow
