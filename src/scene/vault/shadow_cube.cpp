#include "scene/vault/shadow_cube.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace afterglow {
namespace {

constexpr int face_side = 320;
constexpr int faces = 6;

/// The view that GL expects on each face: +x, −x, +y, −y, +z, −z.
glm::mat4 face_view(int face) {
    vec3 ahead(0);
    ahead[face / 2] = face % 2 == 0 ? 1 : -1;
    return glm::lookAt(vec3(0), ahead, ahead.y == 0 ? vec3(0, -1, 0) : vec3(0, 0, ahead.y));
}

}  // namespace

ShadowCube::ShadowCube() {
    glBindTexture(GL_TEXTURE_CUBE_MAP, texture_.get());
    glTexStorage2D(GL_TEXTURE_CUBE_MAP, 1, GL_DEPTH_COMPONENT24, face_side, face_side);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

int ShadowCube::draw(const SceneProgram& program, const glm::mat4& to_light,
                     const gl::Mesh& casters) const {
    const glm::mat4 projection =
        glm::frustum(-nearest, nearest, -nearest, nearest, nearest, farthest);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glViewport(0, 0, face_side, face_side);
    glEnable(GL_DEPTH_TEST);
    for (int face = 0; face < faces; ++face) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                               GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, texture_.get(), 0);
        glClear(GL_DEPTH_BUFFER_BIT);
        program.set("u_camera", projection * face_view(face) * to_light);
        casters.draw();
    }
    return faces;
}

void ShadowCube::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_CUBE_MAP, texture_.get());
}

}  // namespace afterglow
