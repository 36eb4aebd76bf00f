#include "scene/lagoon/models.hpp"

namespace afterglow {
namespace {

/// `place` is in degrees: to the right of the first view, and above the horizon.
Vertex sky_vertex(vec2 place, vec4 kind) {
    return {.position = bearing(180 - place.x, place.y), .color = kind};
}

void add_dome(Model& model) {
    model.surface({20, 11}, [](ivec2 at) {
        const float up = at.y / 11.F;
        return sky_vertex({at.x * 18, 93 * up * up - 3}, vec4(0));
    });
}

void add_stars(Model& model) {
    for (int star = 0; star < 320; ++star) {
        const vec2 place(chance(star, 11, 0, 360), 3 + 40 * chance(star, 12) * chance(star, 14));
        const float size = chance(star, 13, 0.07, 0.16);
        model.surface({1, 1},
                      [&](ivec2 at) { return sky_vertex(place + vec2(at) * size, {0, 0, 0, 1}); });
    }
}

/// A heap of puffs on a flat base, each lit from its rim.
void add_cloud(Model& model, vec2 base, float width, int salt) {
    constexpr int puffs = 7;
    for (int puff = 0; puff < puffs; ++puff) {
        // The tall ones in the middle are painted first.
        const int step = (puff + 1) / 2 * (puff % 2 * 2 - 1);
        const float radius =
            width * chance(puff, salt, 0.75, 1.1) * (0.2F - 0.04F * std::abs(step));
        const vec2 center = base + vec2(step * width * 0.13F, 0);
        model.surface({8, 1}, [&](ivec2 at) {
            const vec2 rim = circle(0.5F - at.x / 16.F) * vec2(1.2F + 0.25F * std::abs(step), 1);
            const float lit = at.y * rim.y * (0.9F - 0.25F * rim.x - 0.1F * std::abs(step));
            return sky_vertex(center + rim * radius * vec2(at.y ? 1 : 0.5, at.y),
                              {0.92, lit, 0, 0});
        });
    }
}

void add_far_island(Model& model, float middle, vec2 size, float nearness) {
    constexpr int steps = 20;
    model.surface({steps, 1}, [&](ivec2 at) {
        const float along = static_cast<float>(at.x) / steps;
        const float height = sine(along / 2) * (0.25F + fractal({along * 7, middle}, 2));
        return sky_vertex({middle + (along - 0.5F) * size.x, at.y ? height * size.y : -0.5F},
                          {0, 0, nearness * (at.y ? 1 : 0.6F), 0});
    });
}

}  // namespace

Model sky_model() {
    Model model;
    add_dome(model);
    add_stars(model);
    int salt = 20;
    for (const vec3 cloud :
         {vec3(-28, 7.2, 10), vec3(-7, 7.6, 9), vec3(26, 5.6, 14), vec3(13, 8.6, 6),
          vec3(-25, 3.0, 5.5), vec3(13, 2.2, 9), vec3(-46, 4, 15), vec3(62, 11, 20),
          vec3(100, 5, 24), vec3(140, 12, 18), vec3(178, 4, 26), vec3(215, 10, 18),
          vec3(255, 5, 22), vec3(292, 12, 17)}) {
        add_cloud(model, cloud, cloud.z, ++salt);
    }
    for (const float middle : {29.F, -36.F, 110.F, 175.F, 250.F}) {
        add_far_island(model, middle, {19, 2.6}, 0.5F);
        add_far_island(model, middle - 1, {11, 1.5}, 0.9F);
    }
    return model;
}

}  // namespace afterglow
