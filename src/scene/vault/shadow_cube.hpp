// The distance from a lamp to the nearest thing in every direction, as a cube of depth maps.
#pragma once

#include "gl/mesh.hpp"
#include "scene/program.hpp"

namespace afterglow {

class ShadowCube {
public:
    /// shaders/scenes/vault.glsl has the same range.
    static constexpr float nearest = 0.3F;
    static constexpr float farthest = 150;

    ShadowCube();

    /// Draws `casters` from the origin of the space that `to_light` leads into, with `program`,
    /// which is current. Gives the number of passes.
    int draw(const SceneProgram& program, const glm::mat4& to_light, const gl::Mesh& casters) const;

    /// For a samplerCubeShadow.
    void bind(int unit) const;

private:
    gl::Handle<gl::Kind::texture> texture_ = gl::Handle<gl::Kind::texture>::make();
    gl::Handle<gl::Kind::framebuffer> framebuffer_ = gl::Handle<gl::Kind::framebuffer>::make();
};

}  // namespace afterglow
