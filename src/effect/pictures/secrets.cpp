#include "effect/pictures/secrets.hpp"

#include "effect/pictures/painter.hpp"

namespace afterglow {
namespace {

constexpr uint32_t chalk = 0xffffff;
constexpr uint32_t rose = 0xff80c0;

void paint_eye(Painter& painter, vec2 center) {
    for (const float lid : {-15.F, 15.F}) {
        painter.curve(10, 3, ink(chalk),
                      [&](float t) { return center + vec2(68 * t - 34, lid * sine(t / 2)); });
    }
    painter.ring(center, 10, 2.5F, ink(chalk));
    painter.disc(center, 4.5F, ink(chalk));
    for (int ray = 0; ray < 7; ++ray) {
        const vec2 way = circle(0.57F + ray * 0.06F);
        painter.line(center + way * vec2(36, 23), center + way * vec2(46, 32), 2.5F, ink(rose));
    }
}

void paint_compass(Painter& painter, vec2 center) {
    painter.ring(center, 27, 2, ink(rose));
    for (int point = 0; point < 8; ++point) {
        const vec2 tip = center + circle(point / 8.F) * (point % 2 ? 23.F : 40.F);
        painter.polygon({center, tip, center + circle((point + 1) / 8.F) * 10.F}, ink(chalk));
        painter.line(tip, center + circle((point - 1) / 8.F) * 10.F, 1.5F, ink(chalk));
    }
    painter.write("N", center - vec2(0, 51), 12, 2.2F, ink(chalk));
}

void paint_hand(Painter& painter, vec2 palm) {
    painter.line(palm - vec2(1, 4), palm + vec2(0, 4), 30, ink(rose));
    painter.disc(palm + vec2(0, -1), 6, ink(0x000000, 0.7F));
    for (const vec2 finger :
         {vec2(0.52, 33), vec2(0.67, 43), vec2(0.735, 47), vec2(0.8, 44), vec2(0.87, 36)}) {
        painter.line(palm + circle(finger.x) * 23.F, palm + circle(finger.x) * finger.y, 7.5F,
                     ink(rose));
    }
}

void paint_key(Painter& painter, vec2 bow) {
    painter.ring(bow, 10, 4, ink(chalk));
    painter.line(bow + vec2(10, 0), bow + vec2(58, 0), 4, ink(chalk));
    for (const float x : {45.F, 55.F})
        painter.line(bow + vec2(x, 0), bow + vec2(x, 11), 4, ink(chalk));
}

void paint_fingerprint(Painter& painter, vec2 center) {
    painter.shade(center - 26.F, center + 26.F, [&](vec2 at) {
        const float out = glm::length((at - center) * vec2(1.35, 1));
        return ink(rose, ramp(0, 0.7F, sine(out / 4.5F + noise(at / 9.F))) * ramp(26, 21, out));
    });
}

/// A dashed trail to the spot that an X marks.
void paint_trail(Painter& painter) {
    const auto trail = [](float t) {
        return vec2(150 + 215 * t, 238 + 16 * sine(1.4F * t) - 22 * t);
    };
    for (int dash = 0; dash < 13; ++dash)
        painter.line(trail(dash / 13.F), trail((dash + 0.5F) / 13), 2.5F, ink(chalk));
    painter.write("X", trail(1) + vec2(16, -4), 24, 6, ink(chalk));
}

void paint_stars(Painter& painter) {
    for (const vec2 star :
         {vec2(180, 40), vec2(330, 34), vec2(372, 70), vec2(150, 84), vec2(40, 170), vec2(480, 190),
          vec2(250, 270), vec2(30, 30), vec2(480, 28)}) {
        for (const vec2 arm : {vec2(7, 0), vec2(0, 7)})
            painter.line(star - arm, star + arm, 1.5F, ink(rose));
        painter.disc(star, 2.5F, ink(chalk));
    }
}

}  // namespace

Image secret_marks() {
    Painter painter({512, 288}, 0x000000);
    paint_eye(painter, {256, 62});
    painter.write("LOOK CLOSER", {256, 108}, 19, 3, ink(chalk));
    for (int digit = 0; digit < 4; ++digit) {
        const vec2 center(175 + 54 * digit, 162 + digit % 2 * 5);
        painter.ring(center, 23, 2, ink(rose));
        painter.write(std::string_view("1984").substr(digit, 1), center, 26, 4.5F, ink(chalk));
    }
    paint_compass(painter, {88, 112});
    paint_hand(painter, {420, 128});
    paint_key(painter, {62, 222});
    paint_fingerprint(painter, {450, 236});
    paint_trail(painter);
    paint_stars(painter);
    return std::move(painter.image);
}

Image worn_mask() {
    Painter painter({128, 128}, 0xffffff);
    painter.shade(
        [](vec2 at) { return ink(0x000000, 0.5F * ramp(0.5F, 0.8F, fractal(at / 8.F, 3, 16))); });
    return std::move(painter.image);
}

Image flames() {
    Painter painter({64, 64}, 0xffffff);
    painter.shade([](vec2 at) {
        const vec2 licked(at.x / 16 + 0.5F * sine(at.y / 32), at.y / 16);
        return ink(0x000000, 0.45F * ramp(0.3F, 0.8F, fractal(licked, 2, 4)));
    });
    return std::move(painter.image);
}

}  // namespace afterglow
