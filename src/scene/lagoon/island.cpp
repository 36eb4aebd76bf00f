// The island: its ground, plants and buildings, and the reef around it.

#include <array>

#include "scene/lagoon/models.hpp"

namespace afterglow {
namespace {

constexpr uint32_t timber = 0x9a5b3c;
constexpr uint32_t lamplight = 0xffdd77;
constexpr uint32_t stone = 0x94809a;

float ground_height(vec2 place) {
    const auto mound = [place](vec2 center, vec2 radii, float top) {
        return ramp(1, top, glm::length((place - center) / radii));
    };
    const float crags = noise(place * 0.11F + 40.F);
    const float store = 10.5F * mound({0, 10}, {135, 125}, 0.3F) - 14;
    const float beach =
        6 * glm::max(mound({2, 2}, {72, 47}, 0.45F), mound({48, 8}, {34, 34}, 0.3F));
    const float peak =
        52 * mound({14, -18}, {36, 29}, -0.1F) + 31 * mound({-12, -15}, {27, 23}, -0.1F);
    const float headland = 11 * mound({52, 4}, {21, 21}, 0.6F);
    return store + beach + peak * (0.75F + 0.45F * crags) + headland + 1.2F * (crags - 0.5F);
}

vec3 on_ground(float x, float z) { return {x, ground_height({x, z}), z}; }

vec3 ground_color(vec3 middle, float upness, float speckle) {
    if (middle.y < 3.1F)
        return gradient({0xf2d9a0, 0xe8b986, 0xffe3a6, 0xffeab8}, (middle.y + 1.5F) / 4);
    const bool is_cliff = middle.x > 46 && middle.y < 11 && upness < 0.8F;
    if (is_cliff || middle.y > 35 + 7 * speckle) return gradient({0x94709c, 0xb8889a}, speckle);
    return gradient({0x8fd046, 0x3fae4e, 0x21895a}, middle.y / 110 + 0.6F * speckle);
}

void add_ground(Model& model) {
    // Rings that widen towards the deep, where less can be seen.
    constexpr int rings = 21;
    constexpr int spokes = 54;
    const auto at = [](int ring, int spoke) {
        const int index = ring * spokes + spoke % spokes;
        const float reach = ring < 17 ? ring * 4.1F : 66 + (ring - 16) * (ring - 12) * 1.5F;
        const vec2 way =
            circle((spoke % spokes + ring * 0.5F + chance(index, 1, -0.2, 0.2)) / spokes);
        return on_ground(8 + 1.1F * way.x * reach, -0.85F * way.y * reach);
    };
    const auto facet = [&model](vec3 a, vec3 b, vec3 c) {
        const float speckle = chance(static_cast<int>(model.vertices.size()), 2);
        for (Vertex& vertex : model.face({a, b, c}, 0U)) {
            const vec3 middle = (a + b + c) / 3.F;
            const vec3 sample = middle.y < 3.1F ? glm::min(vertex.position, 3.F) : middle;
            vertex.color = vec4(ground_color(sample, vertex.normal.y, speckle), 0);
        }
    };
    for (int ring = 0; ring < rings; ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            facet(at(ring, spoke), at(ring + 1, spoke), at(ring, spoke + 1));
            facet(at(ring, spoke + 1), at(ring + 1, spoke), at(ring + 1, spoke + 1));
        }
    }
}

void add_frond(Model& model, vec3 root, vec2 way, float length, float lift, vec3 tone) {
    constexpr int joints = 4;
    const vec3 out(way.x, 0, way.y);
    const vec3 side(-way.y, 0, way.x);
    const auto spine = [&](float t) {
        return root + length * (out * t + vec3(0, lift * t - 0.85F * t * t, 0));
    };
    for (int joint = 0; joint < joints; ++joint) {
        const float from = static_cast<float>(joint) / joints;
        const float to = from + 1.F / joints;
        const float width = length * 0.2F * sine(0.08F + 0.4F * from);
        const vec3 tip = spine(to + 0.08F) - vec3(0, width * 0.7F, 0);
        const vec3 color = glm::mix(tone, hue(0xb5e04a), from * 0.7F);
        model.sheet({spine(from), tip + side * width, spine(to)}, color);
        model.sheet({spine(from), spine(to), tip - side * width}, color);
    }
}

void add_palm(Model& model, vec3 foot, float height, vec2 lean) {
    constexpr int joints = 5;
    constexpr int fronds = 9;
    const size_t first = model.vertices.size();
    const int salt = static_cast<int>(first);
    const auto trunk = [&](float t) {
        return foot + vec3(lean.x * t * (2 - t), height * t * (0.6F + 0.4F * t) - 1, lean.y * t);
    };
    for (int joint = 0; joint < joints; ++joint) {
        const float t = static_cast<float>(joint) / joints;
        model.rod(trunk(t), trunk(t + 1.F / joints), vec2(1.05, 1.15) - 0.5F * t,
                  joint % 2 ? 0xb87c4c : timber);
    }
    const vec3 crown = trunk(1);
    model.ball(crown - vec3(0, 0.8, 0), vec3(1.5), dark_timber, 4);
    for (int frond = 0; frond < fronds; ++frond) {
        add_frond(model, crown, circle((frond + chance(frond, salt) * 0.6F) / fronds),
                  7 + height * 0.2F, frond % 2 ? 1.05F : 0.45F,
                  hue(frond % 2 ? 0x2fae4e : 0x128052));
    }
    for (Vertex& vertex : std::span(model.vertices).subspan(first)) {
        const float up = (vertex.position.y - foot.y) / height;
        const float out = up > 0.6F ? glm::distance(vertex.position, crown) / 12 : 0;
        vertex.sway = vec3(0.7F * up * up, 0.7F * out * out, 0);
    }
}

void add_plants(Model& model) {
    struct Palm {
        float x, z, height;
        vec2 lean;
    };
    for (const auto& [x, z, height, lean] : std::initializer_list<Palm>{{-35, 16, 30, {-10, 4}},
                                                                        {-27, 12, 43, {-1, 2}},
                                                                        {-42, 2, 23, {-12, -2}},
                                                                        {27, 21, 29, {5, 5}},
                                                                        {66, -6, 17, {12, -2}},
                                                                        {-30, -24, 24, {-7, -6}},
                                                                        {44, -24, 24, {6, -7}}}) {
        add_palm(model, on_ground(x, z), height, lean);
    }
    constexpr std::array<uint32_t, 3> leaves = {0x2f9e50, 0x74cc45, 0x1c8560};
    for (int bush = 0; bush < 26; ++bush) {
        const vec2 place =
            vec2(6, -9) + circle(bush / 26.F) * vec2(38, 27) * chance(bush, 3, 0.85, 1.05);
        const vec3 center = on_ground(place.x, place.y) + vec3(0, 1, 0);
        const float size = chance(bush, 4, 3, 4.8);
        model.ball(center, vec3(1.1, 0.9, 1.1) * size, leaves[bush % leaves.size()], 7, 0.12F);
        for (int blossom = 0; blossom < 5 && bush % 3 != 1; ++blossom) {
            const vec3 way = bearing(72 * blossom + 20 * bush, chance(blossom, bush, 10, 60));
            model.ball(center + way * size, vec3(1), {bush % 3 ? 0xff5d95U : 0xffd040U, 0.5}, 3);
        }
    }
}

void add_rocks(Model& model) {
    for (const vec3 rock : {vec3(70, 18, 6.5), vec3(63, 29, 4.5), vec3(77, 27, 3),
                            vec3(52, 62, 4.2), vec3(57, 68, 2.4), vec3(-58, -12, 5),
                            vec3(-66, -18, 3), vec3(20, -48, 5), vec3(41, 30, 3)}) {
        model.ball({rock.x, 0, rock.y}, vec3(1, 1.2, 1) * rock.z, stone, 6, 0.25F);
    }
}

void add_reef(Model& model) {
    constexpr std::array<uint32_t, 5> corals = {0xff4f8b, 0xff9330, 0xb04ff0, 0x15805f, 0xffe14a};
    for (int coral = 0; coral < 60; ++coral) {
        const int patch = coral / 4;
        const vec2 way = circle(patch < 6 ? 0.1F + patch * 0.018F : patch / 12.F - 0.19F);
        const vec2 place =
            way * chance(patch, 5, 66, 92) + circle(chance(coral, 6)) * chance(coral, 7, 2, 6);
        const vec3 foot = on_ground(place.x, place.y);
        const float size = glm::min(chance(coral, 8, 1.6, 3.2), -0.6F * foot.y);
        if (size < 1) continue;
        const uint32_t color = corals[(coral + patch) % corals.size()];
        if (coral % 2 == 0) {
            model.ball(foot, vec3(1.2, 0.9, 1.2) * size, color, 5, 0.2F);
            continue;
        }
        for (int branch = 0; branch < 4; ++branch) {
            const vec2 spread = circle(branch / 4.F + chance(coral, 9));
            model.rod(foot, foot + vec3(spread.x, 1.5, spread.y) * size, {0.7, 0.3}, color, 3);
        }
    }
}

/// A gabled roof along x, with its eaves at the height of `base`.
void add_roof(Model& model, vec3 base, vec3 size, uint32_t tiles) {
    for (const float sign : {-1.F, 1.F}) {
        const vec3 along(sign * size.x / 2, 0, 0);
        const vec3 eave(0, 0, sign * size.z / 2);
        const vec3 ridge = base + vec3(0, size.y, 0);
        model.sheet({base + eave - along, base + eave + along, ridge + along, ridge - along},
                    tiles);
        model.face(
            {base + (along + eave) * 0.85F, base + (along - eave) * 0.85F, ridge + along * 0.85F},
            whitewash);
    }
}

void add_lighthouse(Model& model) {
    model.place(on_ground(56, 4) - vec3(0, 1, 0));
    model.lathe({0, 0, 0}, 10,
                {{6.2, 0, stone},
                 {6, 2.5},
                 {5.2, 2.5, whitewash},
                 {4.8, 9, signal_red},
                 {4.4, 15, whitewash},
                 {4, 21, signal_red},
                 {3.6, 27, whitewash},
                 {3.4, 30, 0x3a3358},
                 {5.2, 31.5},
                 {5.2, 32.6},
                 {0, 32.6}});
    model.lathe({0, 32.6, 0}, 6, {{2.6, 0, lamplight}, {2.6, 4.6}}, 1);
    model.lathe({0, 37.2, 0}, 10,
                {{0, 0, 0x3a3358}, {4, 0, signal_red}, {2.4, 2.4}, {0.4, 3.6}, {0, 6.5}});
    for (int bar = 0; bar < 6; ++bar) {
        const vec2 way = circle(bar / 6.F + 0.03F) * 2.7F;
        model.rod({way.x, 32.6, way.y}, {way.x, 37.2, way.y}, vec2(0.3), 0x3a3358, 3);
    }
    for (const float height : {11.F, 22.5F})
        model.box({-1, height, 4.7F - height * 0.06F}, {1.4, 2.4, 1.4}, {lamplight, 1});

    model.place(on_ground(48, 10) - vec3(0, 1.5, 0), {0, -14, 0});
    model.box({0, -3, 0}, {11, 10, 8}, whitewash);
    add_roof(model, {0, 6.8, 0}, {13, 4.5, 10}, 0x2f6fd0);
    model.box({-3, 9, -1}, {1.6, 4.4, 1.6}, signal_red);
    model.box({2.6, 0, 4}, {2.4, 5.4, 0.4}, signal_red);
    model.box({-2.2, 3, 4}, {2.8, 2.4, 0.4}, {lamplight, 1});
}

void add_stilt_hut(Model& model) {
    model.place({-62, 0, 28}, {0, 20, 0});
    for (const vec2 post :
         {vec2(-7, 7), vec2(7, 7), vec2(-7, -7), vec2(7, -7), vec2(15, 2), vec2(24, 2)}) {
        model.rod({post.x, -6, post.y}, {post.x, 6.2, post.y}, vec2(0.7), dark_timber);
    }
    model.box({0, 3.4, 0}, {16, 0.9, 16}, timber);
    for (int plank = 0; plank < 8; ++plank) {
        model.box({9.4F + plank * 2.4F, 3.5F - plank * 0.1F, -0.5}, {2.1, 0.6, 5},
                  plank % 2 ? 0xc98a55 : 0xb0744a);
    }
    model.box({0, 4.3, -1}, {10.5, 7.5, 10}, 0x27b7b0);
    model.box({-2, 4.3, 4}, {2.8, 5.2, 0.4}, {0xffb347, 1});
    model.box({2.4, 6.8, 4}, {2.4, 2.2, 0.4}, {lamplight, 1});
    model.lathe({0, 10.8, -1}, 8,
                {{0, 1, dark_timber},
                 {10.4, 0, 0xe0a040},
                 {6, 3.6},
                 {6.8, 3.4, 0xf4c055},
                 {2.6, 7},
                 {3.2, 6.9, 0xffd870},
                 {0, 11}});
}

void add_billboard(Model& model) {
    model.place(billboard_center);
    const vec2 half = billboard_size / 2.F;
    model.box({0, -half.y - 1.1F, -0.8}, {billboard_size + 2.2F, 1.2}, {whitewash, 0.6});
    model.box({0, -half.y, -1.5}, {billboard_size, 0.3}, timber);
    model.box({0, -half.y - 1.9F, 0.4}, {billboard_size.x + 4, 0.8, 3}, timber);
    for (const float x : {-13.F, 13.F}) {
        model.rod({x, -20, -2.2}, {x, half.y, -2.2}, vec2(1.1), dark_timber);
        model.rod({x, -18, -11}, {x, 4, -2.2}, vec2(0.7), dark_timber);
    }
    constexpr std::array<uint32_t, 4> bulbs = {0xff5d7a, lamplight, 0x5df2d6, 0xffa040};
    for (int bulb = 0; bulb < 11; ++bulb) {
        model.ball({(bulb - 5) * 3.6F, half.y + 1.7F, 0}, vec3(0.95), {bulbs[bulb % 4], 1}, 4);
    }
}

void add_beach_things(Model& model) {
    model.place(on_ground(-23, 27), {6, 0, 12});
    model.rod({0, -1, 0}, {0, 8, 0}, vec2(0.3), whitewash, 3);
    for (int gore = 0; gore < 10; ++gore) {
        const vec2 from = circle(gore / 10.F) * 5.6F;
        const vec2 to = circle((gore + 1) / 10.F) * 5.6F;
        model.sheet({{0, 9, 0}, {to.x, 6.6, to.y}, {from.x, 6.6, from.y}},
                    gore % 2 ? whitewash : signal_red);
    }
    for (int board = 0; board < 2; ++board) {
        model.place(on_ground(24.5F + board * 3.2F, 28), {-8, 0, 5 - board * 16});
        model.ball({0, 3.6, 0}, {1.5, 5.2, 0.4}, board == 0 ? 0xffd23c : 0xff5d95, 8);
    }
}

}  // namespace

Model island_model() {
    Model model;
    // Near things come first, so that the depth test spares the ground behind them.
    add_billboard(model);
    add_stilt_hut(model);
    add_lighthouse(model);
    add_beach_things(model);
    model.place(vec3(0));
    add_plants(model);
    add_rocks(model);
    add_reef(model);
    add_ground(model);
    return model;
}

}  // namespace afterglow
