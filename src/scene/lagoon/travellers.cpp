// What moves around the island: a boat, gulls and fish.

#include <array>

#include "scene/lagoon/models.hpp"

namespace afterglow {

Model boat_model() {
    Model model;
    model.transform = placed(vec3(0), vec3(0), {1, 1, 0.36});
    model.lathe({0, 0, 0}, 9,
                {{0, -1.6, signal_red},
                 {7, -1},
                 {8.2, 0.7, whitewash},
                 {9.4, 2.4, 0xc98a55},
                 {8.4, 2.4},
                 {0, 1.8}});
    model.place(vec3(0));
    model.rod({1, 1, 0}, {1, 23, 0}, {0.4, 0.25}, dark_timber);
    model.rod({1, 4, 0}, {-9, 4.2, 1}, vec2(0.3), dark_timber);
    constexpr std::array<uint32_t, 5> stripes = {0xff5a3c, 0xffa52e, 0xffe04a, whitewash,
                                                 whitewash};
    const auto leech = [](float up) {
        return vec3(0.6F - 9.6F * (1 - up * up * 0.4F - up * 0.6F), 4.6F + 17 * up,
                    1 + sine(up / 2) - up);
    };
    for (int stripe = 0; stripe < 5; ++stripe) {
        const vec3 low = leech(stripe / 5.F);
        const vec3 high = leech((stripe + 1) / 5.F);
        model.sheet({low, {0.6, low.y, 0}, {0.6, high.y, 0}, high}, {stripes[stripe], 0.8});
    }
    model.sheet({{1.8, 4, 1.2}, {9, 3, 0}, {1.4, 20, 0}}, {0xffe9cf, 0.8});
    model.sheet({{-2.8, 22.6, 0}, {1, 21.8, 0}, {1, 23.4, 0}}, signal_red)[0].sway = {0, 0.5, 1};
    return model;
}

Model gull_model() {
    Model model;
    model.ball({0, 0, 0}, {2, 0.6, 0.6}, {0xffffff, 0.5}, 4);
    for (const float side : {-1.F, 1.F}) {
        const vec3 wrist(0.7, 1, 2.2F * side);
        const vec3 elbow(-0.7, 0.6, 2.2F * side);
        model.sheet({{0.9, 0.2, 0}, wrist, elbow, {-0.7, -0.2, 0}}, {0xffffff, 0.7});
        model.sheet({wrist, {-0.7, 0.4, 5 * side}, elbow}, {0xc9c2dc, 0.5});
    }
    for (Vertex& vertex : model.vertices)
        vertex.sway.y = 0.075F * vertex.position.z * vertex.position.z;
    return model;
}

Model shoal_model() {
    Model model;
    for (int fish = 0; fish < 3; ++fish) {
        model.place({fish * -2.5F, fish * -0.2F, fish % 2 * 3 - fish});
        const Paint scales(fish == 1 ? 0xffe030 : 0xff6a1a, 0.8);
        model.ball({0, 0, 0}, {2.3, 0.9, 0.9}, scales, 4);
        const auto tail = model.sheet({{-1.2, 0, 0}, {-3, 0.6, -0.7}, {-3, -0.6, 0.7}}, scales);
        tail[1].sway.z = tail[2].sway.z = 0.6F;
    }
    return model;
}

}  // namespace afterglow
