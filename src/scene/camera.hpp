// Cameras and transforms. The world has y up, and angles are in degrees.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "core/size.hpp"
#include "effect/pictures/pattern.hpp"

namespace afterglow {

using glm::mat4;

/// Scales, then turns about z, x and y in that order, then moves.
mat4 placed(vec3 position, vec3 angles = vec3(0), vec3 scale = vec3(1));

struct Camera {
    vec3 eye;
    mat4 view;
    mat4 projection;  ///< turns y over, since a target's first row is the picture's top

    [[nodiscard]] mat4 matrix() const { return projection * view; }

    /// The direction seen at a place, which runs from 0 to 1 across and down the picture.
    [[nodiscard]] vec3 ray(vec2 place) const;

    /// From (x, y, 1) on a picture of that size, in pixels, to the direction seen there.
    [[nodiscard]] glm::mat3 rays(Size size) const;

    /// The same camera, with its near plane moved onto `plane`: it sees only the points p where
    /// dot(plane, (p, 1)) > 0, and must itself stand on the other side.
    [[nodiscard]] Camera clipped(vec4 plane) const;

    /// Its mirror image in the plane y = 0. What was clockwise becomes anticlockwise.
    [[nodiscard]] Camera mirrored() const;
};

struct Lens {
    float angle;  ///< the height of the view
    float nearest;
    float farthest;
    float narrowest =
        1.5F;  ///< a picture less than this many heights wide sees more above and below
};

Camera look_at(vec3 eye, vec3 subject, Lens lens, Size size);

/// The unit vector that is turned by `yaw` from +z towards +x, and raised by `pitch`.
vec3 bearing(double yaw, double pitch);

}  // namespace afterglow
