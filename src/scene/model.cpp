#include "scene/model.hpp"

#include <algorithm>

namespace afterglow {
namespace {

vec3 around(int step, int sides) {
    const vec2 point = circle((step % sides + 0.5F) / sides);
    return {point.x, 0, -point.y};
}

}  // namespace

void Model::place(vec3 position, vec3 angles) { transform = placed(position, angles); }

std::span<Vertex> Model::face(std::initializer_list<vec3> corners, Paint paint) {
    const auto first = static_cast<uint32_t>(vertices.size());
    for (const vec3 corner : corners) {
        vertices.push_back({.position = transform * vec4(corner, 1), .color = paint.color});
    }
    const std::span<Vertex> added = std::span(vertices).subspan(first);
    vec3 normal(0);
    for (uint32_t i = 2; i < added.size(); ++i) {
        const vec3 area = glm::cross(added[i - 1].position - added[0].position,
                                     added[i].position - added[0].position);
        if (area == vec3(0)) continue;  // as at the tip of a cone
        normal += area;
        indices.insert(indices.end(), {first, first + i - 1, first + i});
    }
    for (Vertex& vertex : added) vertex.normal = normal / glm::max(glm::length(normal), 1e-12F);
    return added;
}

std::span<Vertex> Model::sheet(std::initializer_list<vec3> corners, Paint paint) {
    const size_t first = indices.size();
    const std::span<Vertex> added = face(corners, paint);
    for (size_t i = indices.size(); i > first; --i) indices.push_back(indices[i - 1]);
    return added;
}

void Model::panel(vec3 top_left, vec3 across, vec3 down, vec4 part) {
    const auto corners =
        face({top_left, top_left + down, top_left + down + across, top_left + across}, 0xffffff);
    corners[0].uv = {part.x, part.y};
    corners[1].uv = {part.x, part.w};
    corners[2].uv = {part.z, part.w};
    corners[3].uv = {part.z, part.y};
}

void Model::box(vec3 base, vec3 size, Paint paint) {
    const vec3 center = base + vec3(0, size.y / 2, 0);
    const auto half = [size](int axis) { return vec3(mat4(1)[axis % 3]) * size / 2.F; };
    for (int side = 0; side < 6; ++side) {
        const float sign = side < 3 ? 1 : -1;
        const vec3 middle = center + half(side) * sign;
        const vec3 u = half(side + 1) * sign;
        const vec3 v = half(side + 2);
        face({middle - u - v, middle + u - v, middle + u + v, middle - u + v}, paint);
    }
}

std::span<Vertex> Model::lathe(vec3 base, int sides, std::initializer_list<Ring> outline,
                               float glow) {
    const size_t first = vertices.size();
    uint32_t paint = 0;
    for (const Ring* ring = outline.begin(); ring + 1 != outline.end(); ++ring) {
        if (ring->paint != 0) paint = ring->paint;
        for (int side = 0; side < sides; ++side) {
            const auto at = [&](int up, int step) {
                return base + around(side + step, sides) * ring[up].radius +
                       vec3(0, ring[up].height, 0);
            };
            face({at(0, 0), at(0, 1), at(1, 1), at(1, 0)}, {paint, glow});
        }
    }
    return std::span(vertices).subspan(first);
}

void Model::rod(vec3 from, vec3 to, vec2 radii, Paint paint, int sides) {
    const vec3 axis = glm::normalize(to - from);
    const vec3 u = glm::normalize(glm::cross(axis, vec3(0.01, 0.02, 1)));
    const vec3 v = glm::cross(u, axis);
    for (int side = 0; side < sides; ++side) {
        const vec3 left = u * around(side, sides).x + v * around(side, sides).z;
        const vec3 right = u * around(side + 1, sides).x + v * around(side + 1, sides).z;
        face({from + left * radii.x, from + right * radii.x, to + right * radii.y,
              to + left * radii.y},
             paint);
    }
}

void Model::ball(vec3 center, vec3 radii, Paint paint, int sides, float roughness) {
    const int rows = (sides + 1) / 2;
    const int salt = static_cast<int>(vertices.size());
    const auto at = [&](int row, int side) {
        const vec2 arc = circle(0.5F * row / rows - 0.25F);
        if (row % rows == 0) return center + radii * vec3(0, arc.y, 0);
        const float stray = chance(row * sides + side % sides, salt, 1 - roughness, 1 + roughness);
        return center + radii * (around(side, sides) * arc.x + vec3(0, arc.y, 0)) * stray;
    };
    for (int row = 0; row < rows; ++row) {
        const Paint shaded(vec3(paint.color) * (0.72F + 0.28F * (row + 1) / rows), paint.color.a);
        for (int side = 0; side < sides; ++side) {
            face({at(row, side), at(row, side + 1), at(row + 1, side + 1), at(row + 1, side)},
                 shaded);
        }
    }
}

void Model::surface(ivec2 cells, const std::function<Vertex(ivec2)>& corner) {
    const uint32_t stride = cells.x + 1;
    for (int y = 0; y <= cells.y; ++y) {
        for (int x = 0; x <= cells.x; ++x) {
            const auto last = static_cast<uint32_t>(vertices.size());
            Vertex& vertex = vertices.emplace_back(corner({x, y}));
            vertex.position = transform * vec4(vertex.position, 1);
            vertex.normal = glm::normalize(vec3(transform * vec4(vertex.normal, 0)));
            if (x == 0 || y == 0) continue;
            indices.insert(indices.end(), {last - stride - 1, last - stride, last,
                                           last - stride - 1, last, last - 1});
        }
    }
}

gl::Mesh Model::mesh(float lowest, float highest) const {
    std::vector<uint32_t> kept;
    for (auto corners = indices.begin(); corners != indices.end(); corners += 3) {
        const bool within = std::any_of(corners, corners + 3, [&](uint32_t index) {
            return vertices[index].position.y > lowest && vertices[index].position.y < highest;
        });
        if (within) kept.insert(kept.end(), corners, corners + 3);
    }
    return {std::as_bytes(std::span(vertices)), {3, 3, 4, 2, 3}, kept};
}

}  // namespace afterglow
