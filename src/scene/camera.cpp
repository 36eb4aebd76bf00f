#include "scene/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace afterglow {

mat4 placed(vec3 position, vec3 angles, vec3 scale) {
    mat4 transform = glm::translate(mat4(1), position);
    for (const int axis : {1, 0, 2}) {
        if (angles[axis] == 0) continue;
        transform = glm::rotate(transform, glm::radians(angles[axis]), vec3(mat4(1)[axis]));
    }
    return glm::scale(transform, scale);
}

glm::mat3 Camera::rays(Size size) const {
    const vec2 half = 1.F / vec2(projection[0].x, projection[1].y);
    const vec2 pixel = 2.F * half / vec2(size.width, size.height);
    return glm::transpose(glm::mat3(view)) *
           glm::mat3(vec3(pixel.x, 0, 0), vec3(0, pixel.y, 0), vec3(-half, -1));
}

vec3 Camera::ray(vec2 place) const {
    const vec4 point = glm::inverse(matrix()) * vec4(place * 2.F - 1.F, 0, 1);
    return glm::normalize(vec3(point) / point.w - eye);
}

// Eric Lengyel's oblique frustum. GLES 3 has no clip distances, and discarding fragments would
// switch off the early depth test.
Camera Camera::clipped(vec4 plane) const {
    const vec4 seen = plane * glm::inverse(view);
    const mat4 unproject = glm::inverse(projection);
    const vec4 far_corner = unproject * vec4(glm::sign(vec2(seen * unproject)), 1, 1);
    const vec4 row = seen * (2 / glm::max(glm::dot(seen, far_corner), 0.01F));
    Camera camera = *this;
    for (int i = 0; i < 4; ++i) camera.projection[i].z = row[i] - projection[i].w;
    return camera;
}

Camera Camera::mirrored() const {
    const vec3 flip(1, -1, 1);
    return {eye * flip, glm::scale(view, flip), projection};
}

Camera look_at(vec3 eye, vec3 subject, Lens lens, Size size) {
    const float aspect = static_cast<float>(size.width) / size.height;
    const float half_height = std::tan(glm::radians(lens.angle / 2)) * lens.nearest *
                              glm::max(1.F, lens.narrowest / aspect);
    const float half_width = half_height * aspect;
    return {eye, glm::lookAt(eye, subject, vec3(0, 1, 0)),
            glm::frustum(-half_width, half_width, half_height, -half_height, lens.nearest,
                         lens.farthest)};
}

vec3 bearing(double yaw, double pitch) { return placed(vec3(0), vec3(-pitch, yaw, 0))[2]; }

}  // namespace afterglow
