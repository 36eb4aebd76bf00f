#include "effect/pictures/painter.hpp"

#include <array>

namespace afterglow {
namespace {

/// Each stroke is a run of points "xy" on a grid 4 wide and 6 high. Digits, then capitals.
constexpr std::array<std::string_view, 36> glyphs = {
    "103041453616050110",                // 0
    "112026 1636",                       // 1
    "01103041420646",                    // 2
    "0110304142334445361605 1333",       // 3
    "36300444",                          // 4
    "400002324345361605",                // 5
    "30100105163645443303",              // 6
    "004016",                            // 7
    "13020110304142331304051636454433",  // 8
    "16364541301001021343",              // 9
    "062046 1434",                       // A
    "033344453606003041423303",          // B
    "4130100105163645",                  // C
    "00304145360600",                    // D
    "40000646 0333",                     // E
    "400006 0333",                       // F
    "41301001051636454323",              // G
    "0006 4046 0343",                    // H
    "1030 2026 1636",                    // I
    "4045361605",                        // J
    "0006 400346",                       // K
    "000646",                            // L
    "0600234046",                        // M
    "06004640",                          // N
    "103041453616050110",                // O
    "06003041423303",                    // P
    "103041453616050110 2446",           // Q
    "06003041423303 2346",               // R
    "413010010213334445361605",          // S
    "0040 2026",                         // T
    "000516364540",                      // U
    "002640",                            // V
    "0016233640",                        // W
    "0046 4006",                         // X
    "002340 2326",                       // Y
    "00400646",                          // Z
};

/// `paint`, as far as it covers a pixel whose centre is `outside` its edge.
vec4 covering(vec4 paint, float outside) {
    return {vec3(paint), paint.a * glm::clamp(0.5F - outside, 0.F, 1.F)};
}

}  // namespace

void Painter::dab(ivec2 at, vec4 paint) {
    if (paint.a <= 0 || at.x < 0 || at.y < 0 || at.x >= image.width() || at.y >= image.height())
        return;
    Color& pixel = image.at(at.x, at.y);
    const vec3 mixed =
        paint.a >= 1 ? vec3(paint) : glm::mix(vec3(ink(pixel)), vec3(paint), paint.a);
    const glm::ivec3 levels(glm::clamp(mixed, 0.F, 1.F) * 255.F + 0.5F);
    pixel = {uint8_t(levels.r), uint8_t(levels.g), uint8_t(levels.b)};
}

void Painter::shade(vec2 low, vec2 high, const std::function<vec4(vec2)>& paint) {
    const ivec2 first = glm::max(ivec2(low), 0);
    const ivec2 end = glm::min(ivec2(glm::ceil(high)), ivec2(image.width(), image.height()));
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) dab({x, y}, paint(vec2(x, y) + 0.5F));
    }
}

void Painter::shade(const std::function<vec4(vec2)>& paint) {
    shade({0, 0}, {image.width(), image.height()}, paint);
}

void Painter::box(vec2 corner, vec2 size, vec4 paint) {
    shade(corner, corner + size, [paint](vec2) { return paint; });
}

void Painter::disc(vec2 center, float radius, vec4 paint) {
    line(center, center, 2 * radius, paint);
}

void Painter::ring(vec2 center, float radius, float width, vec4 paint) {
    shade(center - radius - width, center + radius + width, [&](vec2 at) {
        return covering(paint, glm::abs(glm::distance(at, center) - radius) - width / 2);
    });
}

void Painter::line(vec2 from, vec2 to, float width, vec4 paint) {
    const vec2 run = to - from;
    const vec2 unit = run / glm::max(glm::dot(run, run), 1e-6F);
    const float margin = width / 2 + 1;
    shade(glm::min(from, to) - margin, glm::max(from, to) + margin, [&](vec2 at) {
        const vec2 nearest = from + run * glm::clamp(glm::dot(at - from, unit), 0.F, 1.F);
        return covering(paint, glm::distance(at, nearest) - width / 2);
    });
}

void Painter::glow(vec2 center, float radius, vec4 paint) {
    shade(center - radius, center + radius, [&](vec2 at) {
        const float left = glm::max(1 - glm::distance(at, center) / radius, 0.F);
        return vec4(vec3(paint), paint.a * left * left);
    });
}

void Painter::polygon(std::initializer_list<vec2> corners, vec4 paint) {
    vec2 previous = *std::prev(corners.end());
    vec2 low = previous;
    vec2 high = previous;
    std::vector<vec3> edges;
    for (const vec2 corner : corners) {
        const vec2 outwards = glm::normalize(vec2(corner.y - previous.y, previous.x - corner.x));
        edges.emplace_back(outwards, -glm::dot(outwards, corner));
        low = glm::min(low, corner);
        high = glm::max(high, corner);
        previous = corner;
    }
    shade(low, high, [&](vec2 at) {
        float outside = -1;
        for (const vec3 edge : edges) outside = glm::max(outside, glm::dot(edge, vec3(at, 1)));
        return covering(paint, outside);
    });
}

void Painter::curve(int steps, float width, vec4 paint, const std::function<vec2(float)>& place) {
    for (int step = 0; step < steps; ++step) {
        line(place(static_cast<float>(step) / steps), place((step + 1.F) / steps), width, paint);
    }
}

void Painter::write(std::string_view text, vec2 center, float height, float width, vec4 paint) {
    const float unit = height / 6;
    vec2 corner = center - vec2(3.F * text.size() - 1, 3) * unit;
    for (const char letter : text) {
        const std::string_view strokes =
            letter == ' ' ? "" : glyphs.at(letter <= '9' ? letter - '0' : letter - 'A' + 10);
        for (const std::string_view stroke : split(strokes, ' ')) {
            const auto point = [&](size_t i) {
                return corner + vec2(stroke[i] - '0', stroke[i + 1] - '0') * unit;
            };
            for (size_t i = 2; i < stroke.size(); i += 2)
                line(point(i - 2), point(i), width, paint);
        }
        corner.x += 6 * unit;
    }
}

}  // namespace afterglow
