// The vault: a cube of shadows from the lamp, then the room.

#include <glm/ext/matrix_transform.hpp>

#include "gl/multisample.hpp"
#include "scene/scenes.hpp"
#include "scene/vault/room.hpp"
#include "scene/vault/shadow_cube.hpp"

namespace afterglow {
namespace {

struct Lamp {
    vec3 place;
    vec3 aim;
    float swing;    ///< degrees
    mat4 to_light;  ///< into the shadow cube's space
};

/// The first point of a line of sight that is within a margin of the wall (x) or the desk (y).
vec3 sighted(const Camera& camera, vec2 place, vec2 margin) {
    const vec3 ray = camera.ray(place);
    const float to_wall = (wall_z + margin.x - camera.eye.z) / glm::min(ray.z, -0.1F);
    const float to_desk = (margin.y - camera.eye.y) / glm::min(ray.y, -0.01F);
    return camera.eye + ray * glm::min(to_wall, to_desk);
}

/// A bulb, or a spot's beam, stays under a dragging finger.
Lamp hang_lamp(const SceneFrame& frame, const Camera& camera) {
    const Settings& settings = frame.settings;
    const vec2 finger(settings.number("x"), settings.number("y"));
    const float swing = settings.number("swing") * sine(scenery_phase(frame.time));
    const std::string& light = settings.text("light");
    const bool is_spot = light == "spot";
    const vec3 stand_off = is_spot ? vec3(3.4, 3.2, 4.6) : vec3(0);
    const vec3 rest = sighted(camera, finger, is_spot ? vec2(0) : vec2(3.6, 2.6)) + stand_off;
    const vec3 place = rest + vec3(swing, swing * swing / 24, 0);
    const vec3 aim = glm::normalize(is_spot ? -stand_off : vec3(0, 0, wall_z) - place);
    if (light != "directional") return {place, aim, swing * 4.8F, placed(-place)};
    // From very far, with the room stretched to fill one face of the cube.
    return {
        place, aim, 0,
        placed(vec3(0), vec3(0), {7, 7, 1}) * glm::lookAt(-100.F * aim, vec3(0), vec3(0, 1, 0))};
}

class Vault final : public Scene {
public:
    explicit Vault(Programs programs)
        : shadow_(std::move(programs[0])),
          plain_(std::move(programs[1])),
          marked_(std::move(programs[2])),
          haze_(std::move(programs[3])) {}

    int draw(const SceneFrame& frame, gl::Target& target) override {
        const gl::Texture* hidden = frame.picture("hidden");
        const gl::Texture* mask = frame.picture("mask");
        const gl::Texture* flame = frame.picture("flame");
        const SceneState restore;
        const Camera camera =
            look_at({0, 9, 16.4}, {0, 2.1, -1}, {31, 1, 200, 1.6F}, target.size());
        const Lamp lamp = hang_lamp(frame, camera);

        shadow_.use(frame);
        const int passes = shadows_.draw(shadow_, lamp.to_light, props_) + 1;

        // Flat things are painted from back to front, which spares most pixels the depth test.
        edges_.begin(target, frame.settings.integer("antialias") != 0);
        begin_pass({0, 0, 0, 1});
        glDisable(GL_DEPTH_TEST);
        shadows_.bind(shadow_unit);
        const auto start = [&](const SceneProgram& program) {
            light_up(program, frame, camera, lamp);
        };
        start(marked_);
        marked_.bind("mask", 2, mask ? *mask : white_, tiling_);
        marked_.bind("flame", 3, flame ? *flame : white_, tiling_);
        draw_marked(wall_, wallpaper_, hidden ? *hidden : black_, {9, 3.4});
        start(plain_);
        plain_.bind("u_base", 0, wood_, tiling_);
        desk_.draw();
        white_.bind(0);
        trim_.draw();
        start(marked_);
        draw_marked(banknote_, print_, note_marks_, {1, 1});
        for (const vec3 print : footprints) {
            const mat4 square = placed({print.x, 0, print.y}, {90, 0, 0}, vec3(print.z));
            draw_haze(frame, camera.matrix() * square, {1, 0, 0});
        }

        start(plain_);
        draw_solids(frame.settings.text("light"), lamp);
        edges_.end(target);

        const auto facing = [&](vec3 place) {
            return camera.projection * placed(camera.view * vec4(place, 1), vec3(0), vec3(1.4));
        };
        draw_haze(frame, facing(candle_flame), {0, 1, 0});
        if (frame.settings.text("light") == "point")
            draw_haze(frame, facing(lamp.place), {0, 0, 1});
        return passes;
    }

private:
    static constexpr int shadow_unit = 4;

    static void light_up(const SceneProgram& program, const SceneFrame& frame, const Camera& camera,
                         const Lamp& lamp) {
        program.use(frame);
        program.set("u_camera", camera.matrix());
        program.set("u_model", mat4(1));
        program.set("u_lamp", lamp.place);
        program.set("u_aim", lamp.aim);
        program.set("u_to_light", lamp.to_light);
        program.set("u_candle", candle_flame);
        program.set("u_is_lamp", 0.F);
        program.set_unit("u_shadows", shadow_unit);
    }

    void draw_solids(const std::string& light, const Lamp& lamp) const {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        white_.bind(0);
        props_.draw();
        plain_.set("u_is_lamp", 1.F);
        plain_.set("u_model", placed(lamp.place, {0, 0, lamp.swing}));
        if (light != "directional") bulb_.draw();
        const vec3 angles(-std::asin(lamp.aim.y), std::atan2(lamp.aim.x, lamp.aim.z), 0);
        plain_.set("u_model", placed(lamp.place, glm::degrees(angles)));
        if (light == "spot") shade_.draw();
        glDisable(GL_DEPTH_TEST);
    }

    void draw_marked(const gl::Mesh& mesh, const gl::Texture& base, const gl::Texture& hidden,
                     vec2 repeats) const {
        marked_.bind("u_base", 0, base, tiling_);
        marked_.bind("hidden", 1, hidden, tiling_);
        marked_.set("u_repeats", repeats);
        mesh.draw();
    }

    /// A soft round patch: of shade (x), candlelight (y) or lamplight (z).
    void draw_haze(const SceneFrame& frame, const mat4& square, vec3 kind) const {
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glBindVertexArray(0);
        haze_.use(frame);
        haze_.set("u_camera", square);
        haze_.set("u_haze", kind);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glDisable(GL_BLEND);
    }

    SceneProgram shadow_, plain_, marked_, haze_;
    gl::Mesh wall_ = wall_model().mesh();
    gl::Mesh desk_ = desk_model().mesh();
    gl::Mesh banknote_ = banknote_model().mesh();
    gl::Mesh props_ = props_model().mesh();
    gl::Mesh trim_ = trim_model().mesh();
    gl::Mesh bulb_ = bulb_model().mesh();
    gl::Mesh shade_ = shade_model().mesh();
    gl::Texture wallpaper_{wallpaper()};
    gl::Texture wood_{desk_wood()};
    gl::Texture print_{banknote_print()};
    gl::Texture note_marks_{banknote_marks()};
    gl::Texture white_{Image({1, 1}, rgb(0xffffff))};
    gl::Texture black_{Image({1, 1}, rgb(0x000000))};

    gl::Sampler tiling_{gl::Wrap::repeat};
    ShadowCube shadows_;
    gl::Multisample edges_;
};

std::vector<Change> steer_lamp(const Steering& steering) {
    if (steering.gesture.kind == Gesture::Kind::zoom) return {};
    return {{"x", steering.gesture.x}, {"y", steering.gesture.y}};
}

}  // namespace

const SceneEntry vault_entry = {"vault", "shadow plain marked haze", construct<Vault>, steer_lamp};

}  // namespace afterglow
