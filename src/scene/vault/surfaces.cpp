#include "effect/pictures/painter.hpp"
#include "scene/vault/room.hpp"

namespace afterglow {
namespace {

constexpr Size note_size{320, 150};

/// A looped rosette, as engraved on money.
void paint_rosette(Painter& painter, vec2 center, float radius, int loops, vec4 paint) {
    painter.curve(loops * 10, 1.1F, paint, [&](float t) {
        return center + (circle(t) * 0.72F + circle(t * (loops + 1)) * 0.28F) * radius;
    });
}

void paint_owl(Painter& painter, vec2 face, vec4 dark, vec4 pale) {
    painter.line(face + vec2(0, 4), face + vec2(0, 16), 46, dark);
    for (const float side : {-1.F, 1.F}) {
        painter.line(face + vec2(21 * side, -21), face + vec2(14 * side, -6), 8, dark);
        painter.disc(face + vec2(11 * side, 0), 9.5F, pale);
        painter.disc(face + vec2(10 * side, 0), 4.5F, dark);
    }
    painter.polygon({face + vec2(-4, 9), face + vec2(4, 9), face + vec2(0, 19)}, pale);
}

}  // namespace

Image wallpaper() {
    Painter painter({64, 96}, 0x12524c);
    const vec4 pale = ink(0x1a6a5e);
    const vec4 gold = ink(0x2c8058);
    for (const vec2 center : {vec2(32, 48), vec2(0, 0), vec2(64, 0), vec2(0, 96), vec2(64, 96)}) {
        painter.line(center + vec2(0, -48), center + vec2(32, 0), 2, pale);
        painter.line(center + vec2(0, -48), center + vec2(-32, 0), 2, pale);
        painter.polygon({center + vec2(0, -19), center + vec2(6, -3), center + vec2(0, 15),
                         center + vec2(-6, -3)},
                        gold);
        for (const float side : {-11.F, 11.F}) painter.disc(center + vec2(side, 2), 3.5F, pale);
    }
    return std::move(painter.image);
}

Image desk_wood() {
    Painter painter({128, 128}, 0x000000);
    painter.shade([](vec2 at) {
        const int plank = static_cast<int>(at.y) / 32;
        const float grain = sine(at.y / 7 + 2.5F * noise({at.x / 32, at.y / 9}, 4));
        const bool joint = static_cast<int>(at.y) % 32 == 0;
        return vec4(gradient({0x281810, 0x604028, 0x7c5a38},
                             joint ? 0 : 0.45F + 0.1F * grain + 0.3F * chance(plank, 1)),
                    1);
    });
    return std::move(painter.image);
}

Image banknote_print() {
    const vec4 dark = ink(0x063824);
    const vec4 pale = ink(0x50d080);
    Painter painter(note_size, 0x68d090);
    painter.box({6, 6}, {308, 138}, dark);
    painter.shade({13, 13}, {307, 137}, [](vec2 at) {
        const float engraving = sine(at.y / 6 + 0.6F * sine(at.x / 36));
        return vec4(
            gradient({0x30b068, 0x40c870, 0x30b078}, at.x / 320) * (0.92F + 0.09F * engraving), 1);
    });
    painter.disc({160, 82}, 47, dark);
    painter.disc({160, 82}, 43, pale);
    paint_owl(painter, {160, 76}, dark, pale);
    painter.write("BANK OF NOWHERE", {160, 24}, 13, 2.4F, dark);
    for (const float x : {60.F, 260.F}) {
        paint_rosette(painter, {x, 84}, 42, 14, dark);
        painter.disc({x, 84}, 25, dark);
        painter.write("50", {x, 84}, 22, 4, pale);
    }
    return std::move(painter.image);
}

Image banknote_marks() {
    const vec4 bright = ink(0xffffff);
    Painter painter(note_size, 0x000000);
    for (int fibre = 0; fibre < 46; ++fibre) {
        const vec2 start(chance(fibre, 1, 10, 310), chance(fibre, 2, 10, 140));
        painter.line(start, start + circle(chance(fibre, 3)) * 6.F, 1.6F, ink(0xff80ff));
    }
    for (int dash = 0; dash < 8; ++dash) painter.box({104, 10 + dash * 17}, {6, 11}, bright);
    for (int ray = 0; ray < 20; ++ray) {
        const vec2 way = circle(ray / 20.F);
        painter.line(vec2(160, 82) + way * 38.F, vec2(160, 82) + way * (ray % 2 ? 46.F : 52.F), 3,
                     bright);
    }
    for (const float x : {149.F, 171.F}) painter.ring({x, 76}, 7, 5, bright);
    for (const float x : {60.F, 260.F}) painter.ring({x, 84}, 27, 3, bright);
    painter.write("GENUINE", {258, 130}, 13, 3, bright);
    painter.write("0451", {56, 130}, 13, 3, bright);
    return std::move(painter.image);
}

}  // namespace afterglow
