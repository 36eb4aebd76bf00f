// A chain of solids on one axle, in front of a test card.

#include <array>
#include <cmath>
#include <numbers>

#include "gl/multisample.hpp"
#include "scene/model.hpp"
#include "scene/scenes.hpp"

namespace afterglow {
namespace {

constexpr int solid_count = 9;
constexpr float spacing = 2.3F;
constexpr float arm = 2.4F;  // from the axle to a solid's centre
constexpr uint32_t bearing_steel = 0xb9bfd4;

/// A ball when `ring` is 0, and otherwise a torus.
void add_round(Model& model, float ring, float radius, uint32_t color) {
    const ivec2 cells(20, 12);
    model.surface(cells, [&](ivec2 at) {
        const vec2 way = circle(static_cast<float>(at.x) / cells.x);
        const vec2 arc = circle((ring > 0 ? 1.F : 0.5F) * at.y / cells.y - 0.25F);
        const vec3 out(way.x, 0, -way.y);
        const vec3 normal = out * arc.x + vec3(0, arc.y, 0);
        return Vertex{out * ring + normal * radius, normal, ink(color, 0)};
    });
}

void add_icosahedron(Model& model, uint32_t color) {
    const auto at = [](int step) {
        const vec2 way = circle(step % 10 / 10.F) * 0.894F;
        return vec3(way.x, step % 2 ? 0.447F : -0.447F, -way.y);
    };
    for (int step = 0; step < 10; step += 2) {
        model.face({at(step), at(step + 2), at(step + 1)}, color);
        model.face({at(step + 1), at(step + 2), at(step + 3)}, color);
        model.face({at(step + 1), at(step + 3), {0, 1, 0}}, color);
        model.face({at(step + 2), at(step), {0, -1, 0}}, color);
    }
}

void add_star(Model& model, uint32_t color) {
    const auto at = [](int step) {
        return vec3(circle(step / 10.F + 0.25F) * (step % 2 ? 0.55F : 1.15F), 0);
    };
    for (int step = 0; step < 10; ++step) {
        model.face({at(step), at(step + 1), {0, 0, 0.5}}, color);
        model.face({at(step + 1), at(step), {0, 0, -0.5}}, color);
    }
}

void add_solid(Model& model, int index) {
    constexpr std::array<uint32_t, solid_count> paints = {
        0xff2d46, 0xff8a1e, 0xffdf26, 0x7fe22e, 0x14d98c, 0x1ecbff, 0x3f6cff, 0xa04dff, 0xff4db8};
    const uint32_t color = paints.at(index);
    model.place({0, 0, arm}, index == 2 ? vec3(0) : vec3(index == 5 ? 60 : 18, 28, 14));
    switch (index) {
        case 0:
            model.box({0, -0.65, 0}, vec3(1.3), color);
            break;
        case 1:
            model.lathe({0, 0, 0}, 4, {{0, -1.15, color}, {1.1, 0}, {0, 1.15}});
            break;
        case 2:
            add_star(model, color);
            break;
        case 3:
            add_icosahedron(model, color);
            break;
        case 4:
            add_round(model, 0, 0.95F, color);
            break;
        case 5:
            add_round(model, 0.7F, 0.33F, color);
            break;
        case 6:
            model.lathe({0, 0, 0}, 6, {{0, -0.7, color}, {0.8, -0.7}, {0.8, 0.7}, {0, 0.7}});
            break;
        case 7:
            model.lathe({0, 0, 0}, 4, {{0, -0.6, color}, {1.1, -0.6}, {0, 1.1}});
            break;
        default:
            model.lathe({0, 0, 0}, 8, {{0, -0.95, color}, {1.05, 0.25}, {0.65, 0.7}, {0, 0.7}});
    }
}

/// One link: a solid on its arm, with a hub, a counterweight and its share of the axle.
gl::Mesh link_mesh(int index) {
    Model model;
    add_solid(model, index);
    model.place({0, 0, -arm});
    add_round(model, 0, 0.28F, 0xf4f4ff);
    model.place(vec3(0));
    model.rod({0, 0, -arm}, {0, 0, arm}, vec2(0.07), bearing_steel, 6);
    model.place(vec3(0), {0, 0, 90});
    const float half = spacing / 2;
    model.lathe({0, 0, 0}, 8,
                {{0, -half, bearing_steel},
                 {0.09, -half},
                 {0.09, -0.2},
                 {0.26, -0.2},
                 {0.26, 0.2},
                 {0.09, 0.2},
                 {0.09, half},
                 {0, half}});
    return model.mesh();
}

class Spinner final : public Scene {
public:
    explicit Spinner(Programs programs)
        : card_(std::move(programs[0])), solid_(std::move(programs[1])) {
        for (int i = 0; i < solid_count; ++i) links_.push_back(link_mesh(i));
    }

    int draw(const SceneFrame& frame, gl::Target& target) override {
        const SceneState restore;
        const Settings& settings = frame.settings;
        const Size size = target.size();
        edges_.begin(target, settings.integer("antialias") != 0);
        begin_pass({0, 0, 0, 1});

        const vec3 eye = bearing(settings.number("yaw"), settings.number("tilt")) *
                         static_cast<float>(settings.number("distance"));
        solid_.use(frame);
        solid_.set("u_camera", look_at(eye, vec3(0), {22, 1, 200, 1.7F}, size).matrix());
        solid_.set("u_eye", eye);
        const double cycle = 2 * std::numbers::pi * settings.number("frequency") * frame.time;
        for (int i = 0; i < solid_count; ++i) {
            const double angle =
                settings.number("amplitude") * std::sin(cycle + i * settings.number("phase"));
            solid_.set("u_model",
                       placed({(i - (solid_count - 1) / 2.F) * spacing, 0, 0}, vec3(-angle, 0, 0)));
            links_[i].draw();
        }

        glDisable(GL_CULL_FACE);
        glBindVertexArray(0);
        card_.use(frame);
        card_.set("u_size", vec2(size.width, size.height));
        gl::draw_covering_triangle();
        edges_.end(target);
        return 1;
    }

private:
    SceneProgram card_, solid_;
    std::vector<gl::Mesh> links_;
    gl::Multisample edges_;
};

}  // namespace

const SceneEntry spinner_entry = {"spinner", "card solid", construct<Spinner>, steer_orbit};

}  // namespace afterglow
