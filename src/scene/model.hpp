// Builds coloured, flat-shaded geometry out of simple solids.
#pragma once

#include <functional>
#include <vector>

#include "gl/mesh.hpp"
#include "scene/camera.hpp"

namespace afterglow {

/// shaders/lib/mesh.glsl declares these attributes.
struct Vertex {
    vec3 position{0};
    vec3 normal{0, 1, 0};
    vec4 color{1, 1, 1, 0};  ///< alpha is how far it shines by itself
    vec2 uv{0};
    vec3 sway{0};  ///< how far it swings in the wind
};

/// A colour, as 0xRRGGBB, and how far it shines by itself.
struct Paint {
    Paint(uint32_t hex, float glow = 0) : color(hue(hex), glow) {}
    Paint(vec3 tone, float glow = 0) : color(tone, glow) {}
    vec4 color;
};

/// A point on the outline of a turned solid, and the paint from there to the next.
struct Ring {
    float radius;
    float height;
    uint32_t paint = 0;  ///< 0 to go on with the last
};

class Model {
public:
    /// Applies to all that is added afterwards.
    mat4 transform{1};

    std::vector<Vertex> vertices;
    std::vector<uint32_t> indices;

    void place(vec3 position, vec3 angles = vec3(0));

    /// A flat convex face, anticlockwise from the front. Gives its vertices, to be touched up.
    std::span<Vertex> face(std::initializer_list<vec3> corners, Paint paint);

    /// A face that can be seen from both sides.
    std::span<Vertex> sheet(std::initializer_list<vec3> corners, Paint paint);

    /// A rectangle that shows part of a texture: left, top, right and bottom, from 0 to 1.
    void panel(vec3 top_left, vec3 across, vec3 down, vec4 part = {0, 0, 1, 1});

    /// `base` is the middle of its underside.
    void box(vec3 base, vec3 size, Paint paint);

    /// An outline, from the bottom up, turned about the vertical through `base`.
    std::span<Vertex> lathe(vec3 base, int sides, std::initializer_list<Ring> outline,
                            float glow = 0);

    /// An open tube, tapering from one radius to the other.
    void rod(vec3 from, vec3 to, vec2 radii, Paint paint, int sides = 4);

    /// An ellipsoid, darker underneath, whose corners stray by up to `roughness` of its radii.
    void ball(vec3 center, vec3 radii, Paint paint, int sides, float roughness = 0);

    /// A smooth surface of shared vertices, anticlockwise when x runs right and y up.
    void surface(ivec2 cells, const std::function<Vertex(ivec2)>& corner);

    /// The triangles with a corner between two heights.
    [[nodiscard]] gl::Mesh mesh(float lowest = -1e9, float highest = 1e9) const;
};

}  // namespace afterglow
