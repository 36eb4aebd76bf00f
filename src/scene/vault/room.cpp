#include "scene/vault/room.hpp"

namespace afterglow {
namespace {

constexpr uint32_t brass = 0xf0b840;
constexpr uint32_t steel = 0x9fb4cc;
constexpr uint32_t iron = 0x4a5674;
constexpr uint32_t walnut = 0x7a4426;
constexpr uint32_t paper = 0xfff0d0;
constexpr std::array<uint32_t, 6> bindings = {0xd83a40, 0x2f78d8, 0xf0a830,
                                              0x2fa86a, 0x9a4cc0, 0xe86a30};

/// Stands on the origin, with its spine towards +z.
void add_book(Model& model, vec3 size, uint32_t binding) {
    model.box({0, 0.05, -0.04}, size - vec3(0.14, 0.1, 0), paper);
    for (const float side : {-1.F, 1.F})
        model.box({side * (size.x / 2 - 0.035F), 0, 0}, {0.07, size.y, size.z}, binding);
    model.box({0, 0, size.z / 2}, {size.x, size.y, 0.08}, binding);
    for (const float up : {0.15F, 0.75F}) {
        const vec3 corner(-size.x / 2, size.y * up, size.z / 2 + 0.06F);
        model.face({corner, corner + vec3(size.x, 0, 0), corner + vec3(size.x, 0.12, 0),
                    corner + vec3(0, 0.12, 0)},
                   brass);
    }
}

void add_bottle(Model& model, vec3 base, float girth, float tall, uint32_t potion) {
    model.lathe(base, 7,
                {{girth * 0.7F, 0, potion}, {girth, tall * 0.25F}, {girth * 0.85F, tall * 0.55F}},
                0.55F);
    model.lathe(base, 7,
                {{girth * 0.85F, tall * 0.55F, 0xb8e8f0},
                 {0.14, tall * 0.75F},
                 {0.14, tall, 0xc08850},
                 {0.18, tall + 0.2F},
                 {0, tall + 0.2F}});
}

void add_shelf(Model& model) {
    model.place({-7.9, 3.9, wall_z + 0.7F});
    model.box({0, -0.22, 0}, {6.4, 0.22, 1.4}, walnut);
    for (const float x : {-2.2F, 2.4F})
        model.rod({x, -1.2, -0.7}, {x, -0.2, 0.4}, vec2(0.09), brass);
    add_bottle(model, {1.5, 0, 0.1}, 0.48F, 1.3F, 0x40f070);
    add_bottle(model, {2.55, 0, 0.1}, 0.34F, 1, 0xff5060);
    for (int book = 0; book < 6; ++book) {
        model.place({-10.6F + book * 0.56F + (book == 5 ? 0.38F : 0), 3.9, wall_z + 0.65F},
                    {0, 0, book == 5 ? 13 : 0});
        add_book(model, {0.5, chance(book, 1, 1.4, 2), 1.1}, bindings[book]);
    }
}

void add_safe(Model& model) {
    model.place({7.8, 3.3, wall_z}, {90, 0, 0});
    model.lathe({0, 0, 0}, 20,
                {{2.75, 0, iron},
                 {2.65, 0.3},
                 {2.15, 0.3, steel},
                 {2.05, 0.6},
                 {1.55, 0.6, iron},
                 {1.45, 0.5, 0x6c86a8},
                 {0, 0.5}});
    model.lathe({0, 0.5, 0}, 8, {{0.42, 0, brass}, {0.36, 0.7, 0xd83a40}, {0, 0.8}});
    const auto at = [](float turns, float radius, float out) {
        return vec3(circle(turns).x * radius, out, circle(turns).y * radius);
    };
    for (int i = 0; i < 12; ++i) {
        model.lathe(at(i / 12.F, 2.4F, 0.3F), 5, {{0.13, 0, brass}, {0, 0.16}});
        model.rod(at(i / 12.F, 1.05F, 1), at((i + 1) / 12.F, 1.05F, 1), vec2(0.1), brass);
        if (i % 2 == 0)
            model.rod(at(i / 12.F, 0.2F, 1), at(i / 12.F, 1.5F, 1), {0.07, 0.12}, brass);
    }
    for (const float z : {-1.F, 1.F}) model.box({2.3, 0, z}, {1.1, 0.75, 0.5}, brass);
}

void add_candle(Model& model) {
    model.place({candle_flame.x, 0, candle_flame.z});
    model.lathe({0, 0, 0}, 9,
                {{0.8, 0, brass},
                 {0.7, 0.14},
                 {0.16, 0.3},
                 {0.26, 0.6},
                 {0.14, 0.85},
                 {0.5, 1.05},
                 {0, 1.05}},
                0.3F);
    model.lathe({0, 1.05, 0}, 8, {{0.25, 0, 0xffd898}, {0.24, 1.2}, {0, 1.15}}, 0.8F);
    const auto flame = model.lathe(
        {0, 2.3, 0}, 6, {{0, 0, 0xff9020}, {0.18, 0.2, 0xfff0a0}, {0.13, 0.5}, {0, 0.95}}, 1);
    for (Vertex& vertex : flame) vertex.sway.x = 0.1F * (vertex.position.y - 2.3F);
}

void add_plant(Model& model) {
    model.place({3.2, 0, -1.7});
    model.lathe({0, 0, 0}, 9,
                {{0.5, 0, 0xe07040},
                 {0.72, 0.9},
                 {0.82, 0.9},
                 {0.82, 1.15},
                 {0.68, 1.15, 0x402818},
                 {0, 1}});
    for (int leaf = 0; leaf < 11; ++leaf) {
        const vec3 way = bearing(leaf * 137, 84 - leaf * 4.5);
        const vec3 side = bearing(leaf * 137 + 90, 0) * 0.26F;
        const vec3 root(0, 1, 0);
        const vec3 middle = root + way * (1.8F - leaf * 0.06F);
        const vec3 tip = middle + way * vec3(1.7, 1 - leaf * 0.09F, 1.7);
        const uint32_t green = leaf % 2 ? 0x58d860 : 0x30b068;
        model.sheet({root, middle - side, middle + side}, green);
        model.sheet({middle - side, tip, middle + side}, green);
    }
}

void add_hourglass(Model& model, vec3 base) {
    model.place(base);
    for (const float up : {0.F, 1.95F})
        model.lathe({0, up, 0}, 8, {{0, 0, walnut}, {0.68, 0}, {0.68, 0.16}, {0, 0.16}});
    model.lathe({0, 0.16, 0}, 8,
                {{0.46, 0, 0xffc860},
                 {0.42, 0.35, 0xb8e8f0},
                 {0.06, 0.9, 0xffc860},
                 {0.4, 1.35, 0xb8e8f0},
                 {0.46, 1.8}},
                0.15F);
    for (int post = 0; post < 3; ++post) {
        const vec3 foot = bearing(60 + post * 120, 0) * 0.56F;
        model.rod(foot, foot + vec3(0, 2, 0), vec2(0.05), brass);
    }
}

void add_small_things(Model& model) {
    for (int book = 0; book < 2; ++book) {
        model.place({-2.0, 0.25F + book * 0.5F, -1.9}, {0, 8 - book * 17, 90});
        add_book(model, {0.5, 2.5F - book * 0.2F, 1.7}, bindings[book]);
    }
    add_hourglass(model, {-3, 1, -1.7});
    model.place(vec3(0));
    for (const vec3 pile : {vec3(5.4, 0.7, 0.7), vec3(6.3, 0.42, 1.3), vec3(5.3, 0.2, 1.8),
                            vec3(6.2, 0.08, 2.7), vec3(4.6, 0.08, 3.2)}) {
        model.lathe(
            {pile.x, 0, pile.z}, 9,
            {{0.4, 0, 0xc88828}, {0.4, pile.y, 0xffe070}, {0.3, pile.y, brass}, {0, pile.y}},
            0.15F);
    }
    model.place({7.6, 0, -0.9}, {0, -24, 0});
    for (const vec3 bar : {vec3(-0.4, 0, 0), vec3(0.5, 0, 0), vec3(0.05, 0.42, 0)}) {
        const mat4 pile = model.transform;
        model.transform = pile * placed(bar, vec3(0), {1, 1, 2.4});
        model.lathe({0, 0, 0}, 4, {{0.58, 0, brass}, {0.44, 0.42, 0xffe070}, {0, 0.42}}, 0.15F);
        model.transform = pile;
    }
    // A key and a magnifying glass.
    const auto hoop = [&model](float radius, uint32_t metal) {
        model.lathe(
            {0, 0, 0}, 12,
            {{radius, 0, metal}, {radius, 0.16}, {radius - 0.15F, 0.16}, {radius - 0.15F, 0}});
    };
    model.place({-7, 0, 1.9}, {0, 12, 0});
    hoop(0.42F, brass);
    model.rod({0.35, 0.1, 0}, {2, 0.1, 0}, vec2(0.09), brass);
    for (const float x : {1.5F, 1.85F}) model.box({x, 0, 0.25}, {0.18, 0.14, 0.5}, brass);
    model.place({-4.4, 0, 2.8}, {0, -150, 0});
    hoop(0.8F, steel);
    model.lathe({0, 0.08, 0}, 12, {{0.68, 0, 0x9fe0f0}, {0, 0.08}}, 0.15F);
    model.rod({0.75, 0.14, 0}, {2.4, 0.14, 0}, {0.1, 0.17}, 0xd83a40, 6);
}

}  // namespace

Model wall_model() {
    constexpr vec2 marks(11.4, 6.4);
    constexpr vec2 corner = vec2(-5.7, 6.6);
    constexpr float spare = 6;  // pictures' worth of wall on each side, for views of any shape
    Model model;
    model.panel({corner.x - spare * marks.x, corner.y + spare * marks.y, wall_z},
                {(2 * spare + 1) * marks.x, 0, 0}, {0, -(spare + 1.1F) * marks.y, 0},
                {-spare, -spare, spare + 1, 1.1});
    return model;
}

Model desk_model() {
    Model model;
    model.panel({-75, 0, wall_z}, {150, 0, 0}, {0, 0, 40}, {0, 0, 15, 8});
    return model;
}

Model banknote_model() {
    Model model;
    model.place({0.3, 0.06, 1.3}, {0, 5, 0});
    model.panel({-3.5, 0, -1.75}, {7, 0, 0}, {0, 0, 3.5});
    return model;
}

Model props_model() {
    Model model;
    add_shelf(model);
    add_safe(model);
    add_candle(model);
    add_plant(model);
    add_small_things(model);
    return model;
}

Model trim_model() {
    Model model;
    model.box({0, 0, wall_z}, {150, 0.4, 0.3}, 0x402818);
    // A leather blotter, and the gilt line around it.
    model.place({0.3, 0, 1.35});
    const auto patch = [&model](vec2 center, vec2 half, uint32_t color) {
        const vec2 low = center - half;
        const vec2 high = center + half;
        model.face({{low.x, 0, low.y}, {low.x, 0, high.y}, {high.x, 0, high.y}, {high.x, 0, low.y}},
                   color);
    };
    patch({0, 0}, {4.5, 2.5}, 0x381830);
    for (const float side : {-1.F, 1.F}) {
        patch({4.28F * side, 0}, {0.035, 2.3}, brass);
        patch({0, 2.28F * side}, {4.3, 0.035}, brass);
    }
    return model;
}

Model bulb_model() {
    Model model;
    model.rod({0, 0.5, 0}, {0, 60, 0}, vec2(0.03), 0x201828);
    model.lathe({0, 0, 0}, 10,
                {{0, -0.27, 0xffffff}, {0.17, -0.21}, {0.26, 0}, {0.2, 0.17}, {0.11, 0.32}}, 1);
    model.lathe({0, 0.32, 0}, 8, {{0.14, 0, brass}, {0.14, 0.24}, {0, 0.34}}, 0.45F);
    return model;
}

Model shade_model() {
    Model model;
    model.place(vec3(0), {90, 0, 0});
    model.lathe({0, 0, 0}, 12,
                {{0, -0.6, iron}, {0.3, -0.55}, {0.36, -0.1, steel}, {0.4, 0.2}, {0.66, 0.75}},
                0.3F);
    model.lathe({0, 0, 0}, 12, {{0.66, 0.75, 0xffffff}, {0.7, 0.88}, {0, 0.88}}, 1);
    return model;
}

}  // namespace afterglow
