// The garden: one picture of the level, and sprites on top.

#include <cmath>

#include "scene/garden/sprites.hpp"
#include "scene/garden/walk.hpp"
#include "scene/scenes.hpp"

namespace afterglow {
namespace {

constexpr vec2 upright(0, -1);
constexpr float step_length = 6.25F;  // for each frame of the walk; a lap is eight whole cycles

class Garden final : public Scene {
public:
    explicit Garden(Programs programs) : program_(std::move(programs[0])) {}

    int draw(const SceneFrame& frame, gl::Target& target) override {
        const SceneState restore;
        target.bind();
        program_.use(frame);
        program_.set("u_view", garden_view(target.size()));
        program_.bind("u_art", 0, level_, nearest_);
        draw_part({vec2(0), garden_size}, garden_size / 2.F, upright, vec4(0));

        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        program_.bind("u_art", 0, sheet_, nearest_);
        const float phase = scenery_phase(frame.time);
        draw_animals(phase);
        draw_gardener(frame, phase);
        draw_things_in_the_air(phase);
        return 1;
    }

private:
    /// `part` is a corner and a size in the texture. A `shadow` with any alpha is drawn instead.
    void draw_part(vec4 part, vec2 place, vec2 facing, vec4 shadow) const {
        program_.set("u_part", part);
        program_.set("u_pose", vec4(place, facing));
        program_.set("u_shadow", shadow);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    void draw_actor(Actor actor, float frame, vec2 place, vec2 facing = upright,
                    vec2 shadow = vec2(0)) const {
        const vec2 cell(static_cast<int>(frame) % sheet_frames, static_cast<int>(actor));
        const vec4 part = vec4(cell, 1, 1) * static_cast<float>(sheet_cell);
        if (shadow != vec2(0)) draw_part(part, place + shadow, facing, ink(0x2b1b3a, 0.35F));
        draw_part(part, place, facing, vec4(0));
    }

    void draw_animals(float phase) const {
        for (const vec3 duck : {vec3(262, 138, 0), vec3(244, 146, 0.3)}) {
            draw_actor(Actor::duck, 16 * (phase + duck.z),
                       glm::round(vec2(duck) + circle(phase + duck.z) * vec2(4, 1)));
        }
        for (const vec3 hen : {vec3(44, 83, 0), vec3(100, 106, 0.4), vec3(86, 79, 0.7)}) {
            const float moment = glm::fract(phase + hen.z);
            draw_actor(Actor::hen, moment < 0.5F ? 16 * moment : 0, hen, upright, {1, 1});
        }
    }

    void draw_gardener(const SceneFrame& frame, float phase) const {
        const Settings& settings = frame.settings;
        const Pose pose = gardener_pose(settings, frame.time);
        if (settings.integer("walk") != 0 && pose.walked > 0) {
            draw_actor(Actor::marker, 24 * phase,
                       {settings.number("to-x"), settings.number("to-y")}, upright, {1, 1});
        }
        draw_actor(Actor::gardener, static_cast<float>(std::ceil(pose.walked / step_length)),
                   pose.place, pose.facing, {2, 2});
    }

    void draw_things_in_the_air(float phase) const {
        for (int puff = 0; puff < 3; ++puff) {
            const float age = glm::fract(2 * phase + puff / 3.F);
            draw_actor(Actor::smoke, 4 * age, glm::round(vec2(82 + 24 * age * age, 10 - 7 * age)));
        }
        for (const vec3 home : {vec3(166, 34, 0), vec3(188, 146, 0.35), vec3(60, 104, 0.6)}) {
            const vec2 place = vec2(home) + vec2(16 * sine(phase + home.z),
                                                 6 * sine(2 * phase) + 2 * sine(7 * phase));
            draw_actor(Actor::butterfly, 32 * (phase + home.z), glm::round(place), upright, {2, 6});
        }
    }

    SceneProgram program_;
    gl::Texture level_{garden_level()};
    gl::Texture sheet_{sprite_sheet()};
    gl::Sampler nearest_{gl::Wrap::clamp};
};

/// The walk's start is kept within the first loop, so that a link replays it without a long wait.
std::vector<Change> steer_gardener(const Steering& steering) {
    const Gesture& gesture = steering.gesture;
    if (gesture.kind != Gesture::Kind::click) return {};
    const vec2 from = gardener_pose(steering.settings, steering.time).place;
    const vec2 to =
        garden_size / 2.F + (vec2(gesture.x, gesture.y) - 0.5F) * garden_view(steering.size);
    return {{"walk", 1.0},  {"from-x", from.x}, {"from-y", from.y},
            {"to-x", to.x}, {"to-y", to.y},     {"start", std::fmod(steering.time, steering.loop)}};
}

}  // namespace

const SceneEntry garden_entry = {"garden", "sprite", construct<Garden>, steer_gardener, walk_span};

}  // namespace afterglow
