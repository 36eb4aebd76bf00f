// Balloons over a mountain lake at dawn: every hue, smooth gradients, and crisp detail.

#include "effect/pictures/sample.hpp"

#include <array>

#include "effect/pictures/painter.hpp"

namespace afterglow {
namespace {

constexpr int width = sample_size.width;
constexpr int height = sample_size.height;
constexpr int shore = 268;
constexpr vec2 sun(352, 186);

void paint_sky(Painter& painter) {
    std::array<vec3, shore> rows;
    for (int y = 0; y < shore; ++y) {
        rows[y] = gradient({0x14286e, 0x2456a8, 0x4f8fd0, 0xc9a3c8, 0xff9f80, 0xffcf70}, y / 215.F);
    }
    painter.shade({0, 0}, {width, 235}, [&](vec2 at) {
        const vec2 away = (at - sun) * vec2(0.7, 1);
        const float glow = 1500 / (1500 + glm::dot(away, away));
        return vec4(rows[static_cast<int>(at.y)] + vec3(0.6, 0.45, 0.2) * glow, 1);
    });
    for (int star = 0; star < 50; ++star) {
        const vec2 at(chance(star, 1) * width, chance(star, 2) * chance(star, 3) * 80);
        painter.disc(at, chance(star, 4, 0.4, 0.9), ink(0xffffff, 0.9F - at.y / 90));
    }
    painter.disc(sun, 21, ink(0xfffbe8));
}

/// Long wisps, lit from below.
void paint_clouds(Painter& painter) {
    for (const vec4 cloud : {vec4(70, 92, 130, 17), vec4(290, 66, 100, 12), vec4(580, 122, 130, 18),
                             vec4(385, 146, 95, 9), vec4(290, 171, 60, 5)}) {
        const vec2 center(cloud);
        const vec2 radii(cloud.z, cloud.w);
        painter.shade(center - radii, center + radii, [&](vec2 at) {
            const vec2 offset = (at - center) / radii;
            const float body = 1 - glm::dot(offset, offset);
            if (body < 0.1F) return vec4(0);
            const float density = body * fractal({at.x / 44, at.y / 6 + at.x / 90}, 3);
            const vec3 color = gradient({0x8a7cc0, 0xf591b0, 0xffd9b0, 0xfff2cc},
                                        at.y / 330 + 0.4F * offset.y + 0.45F - 0.5F * density);
            return vec4(color, 0.9F * ramp(0.24F, 0.42F, density));
        });
    }
}

/// Sharp crests and round valleys, from 0 to 1.
float crags(float along, float salt) {
    float sum = 0;
    for (const float zoom : {1.F, 2.3F, 5.1F, 11.F}) {
        const float place = along * zoom + salt;
        const int step = static_cast<int>(place);
        sum += glm::mix(chance(step, 5), chance(step + 1, 5), place - step) / zoom;
    }
    return sum / 1.72F;
}

struct Range {
    float foot;  ///< where it stands in the mist
    float rise;  ///< at the sides; it dips towards the sun
    float snow;  ///< the row above which snow lies
    uint32_t shade, lit, mist;
};

void paint_range(Painter& painter, const Range& range, float salt) {
    std::array<float, width> skyline;
    for (int x = 0; x < width; ++x) {
        const float valley = 0.27F + 0.73F * ramp(0, 210, glm::abs(x - sun.x));
        skyline[x] = range.foot - range.rise * valley * (0.25F + crags(x / 62.F, salt));
    }
    const auto top = [&](float x) {
        return skyline[glm::clamp(static_cast<int>(x), 0, width - 1)];
    };
    painter.shade(
        {0, range.foot - 1.25F * range.rise}, {width, glm::min<float>(range.foot + 20, shore)},
        [&](vec2 at) {
            const float depth = at.y - top(at.x);
            if (depth < -0.5F) return vec4(0);
            // Spurs wander down from the skyline, and a flank is lit if its stretch of that faces
            // the sun.
            const float wander = crags(at.y / 17 + at.x / 150, salt) - 0.5F;
            const float source = at.x + depth * (1.1F * wander + (sun.x - at.x) / 900);
            const float reach = 2 + depth / 9;
            const float facing =
                ramp(0, 0.25F,
                     (top(source + reach) - top(source - reach)) / reach * (at.x < sun.x ? 1 : -1));
            const float snow =
                at.y < range.snow + 20
                    ? ramp(1, -1, at.y - range.snow + 44 * (crags(source / 9, 3) - 0.5F))
                    : 0;
            const vec3 color = glm::mix(glm::mix(hue(range.shade), hue(range.lit), facing),
                                        glm::mix(hue(0x9a9ee0), hue(0xffe2d0), facing), snow);
            return vec4(glm::mix(color, hue(range.mist),
                                 ramp(range.foot - 0.55F * range.rise, range.foot + 14, at.y)),
                        depth + 0.5F);
        });
}

void paint_pine(Painter& painter, vec2 foot, float tall, uint32_t dark, uint32_t light) {
    const int tiers = 2 + static_cast<int>(tall / 16);
    painter.line(foot, foot - vec2(0, tall / 2), tall / 28, ink(0x1c1424));
    for (int tier = 0; tier < tiers; ++tier) {
        const float up = static_cast<float>(tier) / tiers;
        const vec2 base = foot - vec2(0, tall * (0.1F + 0.82F * up));
        const vec2 tip = base - vec2(0, tall * (1.5F - 0.5F * up) / tiers);
        const float spread =
            tall * 0.22F * (1.05F - up) * chance(tier, static_cast<int>(foot.x), 0.85, 1.15);
        const vec2 sunward = base + vec2(foot.x < sun.x ? spread : -spread, 0);
        painter.polygon(
            {tip, base + vec2(spread, 0), base + vec2(0, tall / 60), base - vec2(spread, 0)},
            ink(dark));
        painter.line(glm::mix(tip, sunward, 0.45F), sunward, glm::min(tall / 40, 1.6F), ink(light));
    }
}

void paint_far_shore(Painter& painter) {
    for (int tree = 0; tree < 150; ++tree) {
        const float x = chance(tree, 6) * width;
        const float tall =
            (5 + 22 * ramp(30, 300, glm::abs(x - sun.x))) * chance(tree, 7, 0.6, 1.1);
        paint_pine(painter, {x, shore}, tall, tree < 80 ? 0x2c5578 : 0x16465a, 0x4a8a7c);
    }
    painter.box({0, shore - 2}, {width, 2}, ink(0x16384e));
    // A cabin with its lamp still lit.
    painter.box({470, 255}, {24, 12}, ink(0xc23a3a));
    painter.polygon({{466, 256}, {473, 247}, {491, 247}, {498, 256}}, ink(0x2a2344));
    painter.glow({482, 261}, 20, ink(0xffb040, 0.6));
    for (const float x : {474.F, 485.F}) painter.box({x, 258}, {5, 5}, ink(0xffec90));
}

void paint_lake(Painter& painter) {
    painter.shade({0, shore}, {width, height}, [&](vec2 at) {
        const float near = (at.y - shore) / (height - shore);
        const float wave =
            noise({at.x / (14 + 40 * near) - sun.x / (14 + 40 * near), 72 * glm::sqrt(near)}) -
            0.5F;
        const int x = glm::clamp(static_cast<int>(at.x + wave * (3 + 14 * near)), 0, width - 1);
        const int y = glm::clamp(
            static_cast<int>(shore - 1 - (at.y - shore) * 1.5F + wave * 16 * near), 0, shore - 1);
        const vec3 color =
            glm::mix(vec3(ink(painter.image.at(x, y))), hue(0x1650a8), 0.1F + 0.45F * near * near);
        const float path = ramp(22 + 60 * near, 0, glm::abs(at.x - sun.x));
        return vec4(glm::mix(color, hue(0xffe9a8), ramp(0.5F, 0.62F, wave + 0.55F * path) * path),
                    1);
    });
}

void paint_canoe(Painter& painter) {
    const vec2 at(268, 318);
    painter.line(at + vec2(-20, 7), at + vec2(20, 7), 4, ink(0x123050, 0.4));
    painter.line(at + vec2(-6, -1), at + vec2(-5, -9), 6, ink(0xffd23c));
    painter.disc(at + vec2(-4.5, -15), 2.8, ink(0x2a1c30));
    painter.polygon({at + vec2(-27, -3), at + vec2(27, -3), at + vec2(19, 4), at + vec2(-19, 4)},
                    ink(0xe0283c));
    painter.line(at + vec2(-26, -3), at + vec2(26, -3), 1.2, ink(0xffc0a0));
    painter.line(at + vec2(3, -14), at + vec2(-12, 8), 1.3, ink(0x2a1c30));
}

void paint_meadow(Painter& painter) {
    const auto bank = [](float x) { return 392 - 62 * ramp(270, -30, x) - 40 * ramp(400, 680, x); };
    painter.shade({0, 325}, {width, height}, [&](vec2 at) {
        const float depth = at.y - bank(at.x) + 6 * chance(static_cast<int>(at.x), 8);
        if (depth < 0) return vec4(0);
        return vec4(gradient({0x9ccc48, 0x389a48, 0x146040, 0x082c2c},
                             depth / 56 + 0.3F * noise({at.x / 1.5F, at.y / 9})),
                    depth);
    });
    for (const vec2 tree :
         {vec2(84, 112), vec2(18, 205), vec2(54, 150), vec2(622, 128), vec2(592, 78)}) {
        paint_pine(painter, {tree.x, bank(tree.x) + 14}, tree.y, 0x082a30, 0x2f7c4c);
    }
    constexpr std::array<uint32_t, 5> petals = {0xff4070, 0xffe040, 0xffffff, 0xb070ff, 0xff8a30};
    for (int flower = 0; flower < 170; ++flower) {
        const float x = chance(flower, 9) * width;
        const float depth = chance(flower, 10, 5, 70);
        const vec2 at(x, bank(x) + depth);
        painter.disc(at, 1 + depth / 28, ink(petals[flower % petals.size()]));
        painter.disc(at, depth / 70, ink(0x603010));
    }
}

void paint_balloon(Painter& painter, vec2 center, float radius,
                   std::initializer_list<uint32_t> gores) {
    constexpr float neck = 1.36F;  // radii below the centre
    const auto at = [&](float x, float y) { return center + vec2(x, y) * radius; };
    for (const float side : {-1.F, 1.F}) {
        painter.line(at(0.2F * side, neck), at(0.11F * side, 1.6), 0.7F, ink(0x2a1c30, 0.8));
    }
    painter.polygon({at(-0.14, 1.58), at(0.14, 1.58), at(0.11, 1.78), at(-0.11, 1.78)},
                    ink(0x6a3820));
    painter.line(at(-0.13, 1.59), at(0.13, 1.59), radius / 22, ink(0xd89850));
    painter.shade(at(-1.1, -1.1), at(1.1, neck), [&](vec2 place) {
        const vec2 unit = (place - center) / radius;
        // A sphere that runs into a cone.
        const float half = unit.y < 0.6F ? glm::sqrt(glm::max(1 - unit.y * unit.y, 1e-4F))
                                         : 1.25F - 0.76F * unit.y;
        const float inside =
            unit.y < 0.6F ? 1 - glm::length(unit) : 0.8F * (half - glm::abs(unit.x));
        const float across = glm::clamp(unit.x / half, -1.F, 1.F);
        const float gore = 4.5F + across * (3 + 1.49F * across * across);
        const float seam = glm::abs(glm::fract(gore) - 0.5F) * 2;
        const bool band = glm::abs(unit.y - 0.3F + 0.08F * across * across - 0.1F * seam) < 0.075F;
        const vec3 cloth =
            hue(band ? 0xfff6e6 : gores.begin()[static_cast<size_t>(gore) % gores.size()]);
        const float light = 1.02F + 0.2F * across * (center.x < sun.x ? 1 : -1) -
                            0.2F * across * across - 0.13F * seam * seam;
        return vec4(cloth * light + vec3(0.5, 0.3, 0.05) * ramp(0.7F, neck, unit.y),
                    inside * radius + 0.5F);
    });
    painter.glow(at(0, 1.44), radius * 0.22F, ink(0xfff0a0, 1.5));
}

void paint_birds(Painter& painter) {
    for (int bird = 0; bird < 6; ++bird) {
        const vec2 at(286 + bird * 13, 112 + std::abs(bird - 4) * 5 + chance(bird, 11) * 8);
        for (const float side : {-4.F, 4.F})
            painter.line(at, at + vec2(side, chance(bird, 12, -3.5, -1)), 1.1F, ink(0x2a2350));
    }
}

Image paint_sample() {
    Painter painter({width, height}, 0xffcf90);
    paint_sky(painter);
    paint_clouds(painter);
    paint_range(painter, {226, 112, 158, 0x5a54a8, 0xd87c9c, 0xf7a890}, 14.2F);
    paint_range(painter, {246, 62, 0, 0x3f4898, 0x7a5ca8, 0xc884a8}, 31);
    paint_range(painter, {264, 44, 0, 0x27447e, 0x3c5c90, 0x6a6ca8}, 57);
    paint_far_shore(painter);
    paint_birds(painter);
    paint_balloon(painter, {416, 108}, 11, {0x20c070, 0xfff060});
    paint_balloon(painter, {498, 70}, 29, {0x10c8d8, 0xff3c9c});
    paint_balloon(painter, {196, 92}, 60,
                  {0x9040e0, 0xf02848, 0xff8420, 0xffdc28, 0x40c848, 0x18b8e8, 0x3060f0});
    paint_lake(painter);
    paint_canoe(painter);
    paint_meadow(painter);
    return std::move(painter.image);
}

}  // namespace

Image sample_picture() {
    static const Image painted = paint_sample();
    return painted;
}

}  // namespace afterglow
