// The lagoon's three passes: the mirrored world, the world under water, and the view itself.

#include <cmath>
#include <optional>

#include "effect/pictures/ripples.hpp"
#include "gl/multisample.hpp"
#include "scene/lagoon/models.hpp"
#include "scene/scenes.hpp"

namespace afterglow {
namespace {

enum class Pass { reflection, refraction, view };

/// The refraction pass keeps this much of the shore, for ripples that look beyond the waterline.
constexpr float shore_margin = 0.7F;

Camera lagoon_camera(const SceneFrame& frame, Size size) {
    constexpr vec3 subject(0, 14, 0);
    const Settings& settings = frame.settings;
    const double yaw = settings.number("yaw") +
                       settings.number("sway") * sine(scenery_phase(frame.time)) +
                       std::fmod(settings.number("orbit") * frame.time, 360);
    const float distance = settings.number("distance");
    return look_at(subject + bearing(yaw, settings.number("tilt")) * distance, subject,
                   {36, 2, 20000}, size);
}

Model poster_model() {
    Model model;
    const vec2 size = billboard_size;
    model.panel(billboard_center + vec3(-size.x, size.y, 0) / 2.F, {size.x, 0, 0}, {0, -size.y, 0});
    return model;
}

/// A square picture, and its mipmaps. A driver would round those in its own way.
std::vector<Image> halvings(Image picture) {
    const auto mean = [](Color a, Color b) {
        const auto half = [](int x, int y) { return static_cast<uint8_t>((x + y + 1) / 2); };
        return Color{half(a.r, b.r), half(a.g, b.g), half(a.b, b.b)};
    };
    std::vector<Image> levels{std::move(picture)};
    for (int side = levels[0].width() / 2; side > 0; side /= 2) {
        const auto pair = [&](int x, int y) {
            return mean(levels.back().at(2 * x, y), levels.back().at(2 * x + 1, y));
        };
        Image level({side, side});
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                level.at(x, y) = mean(pair(x, 2 * y), pair(x, 2 * y + 1));
        }
        levels.push_back(std::move(level));
    }
    return levels;
}

class Lagoon final : public Scene {
public:
    explicit Lagoon(Programs programs, const Model& island = island_model())
        : land_(std::move(programs[0])),
          poster_(std::move(programs[1])),
          sky_(std::move(programs[2])),
          sea_(std::move(programs[3])),
          above_(island.mesh(0)),
          below_(island.mesh(-1e9, shore_margin)) {}

    int draw(const SceneFrame& frame, gl::Target& target) override {
        const gl::Texture* picture = frame.picture("picture");
        const SceneState restore;
        const Camera camera = lagoon_camera(frame, target.size());
        const std::string& show = frame.settings.text("show");
        if (show != "scene") {
            edges_.begin(target, false);
            draw_pass(show == "reflection" ? Pass::reflection : Pass::refraction, frame, camera,
                      picture);
            make_opaque();
            return 1;
        }
        const Size size = target.size();
        if (!reflection_ || reflection_->size() != size) {
            reflection_.emplace(size);
            refraction_.emplace(Size{(size.width + 1) / 2, (size.height + 1) / 2});
        }
        edges_.begin(*reflection_, false);
        draw_pass(Pass::reflection, frame, camera, picture);
        edges_.begin(*refraction_, false);
        draw_pass(Pass::refraction, frame, camera, picture);
        edges_.begin(target, frame.settings.integer("antialias") != 0);
        draw_pass(Pass::view, frame, camera, picture);
        edges_.end(target);
        return 3;
    }

private:
    /// The water's two pictures keep data in alpha.
    static void make_opaque() {
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
        glClear(GL_COLOR_BUFFER_BIT);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }

    void draw_pass(Pass pass, const SceneFrame& frame, Camera camera,
                   const gl::Texture* picture) const {
        const float daylight = frame.settings.number("daylight");
        const vec3 deep = gradient({0x04122e, 0x0a5f9c, 0x0a6cc0}, daylight);
        begin_pass(vec4(deep, 1));
        if (pass == Pass::reflection) {
            camera = camera.mirrored().clipped({0, 1, 0, 0});
            glFrontFace(GL_CCW);
        } else if (pass == Pass::refraction) {
            camera = camera.clipped({0, -1, 0, shore_margin});
        }
        const auto start = [&](const SceneProgram& program) {
            program.use(frame);
            program.set("u_camera", camera.matrix());
            program.set("u_eye", camera.eye);
            program.set("u_deep", deep);
            program.set("u_pass", vec2(pass == Pass::reflection, pass == Pass::refraction));
        };
        if (picture) {
            start(poster_);
            poster_.set("u_fit", fit(picture->size()));
            poster_.bind("picture", 0, *picture, mirrored_);
            poster_mesh_.draw();
        }
        start(land_);
        draw_things(pass, frame);
        if (pass == Pass::refraction) return;
        glDepthMask(GL_FALSE);
        start(sky_);
        sky_mesh_.draw();
        if (pass == Pass::view) {
            start(sea_);
            draw_sea(camera);
        }
    }

    /// The share of the billboard's width and height that a picture fills.
    static vec2 fit(Size size) {
        const vec2 share = vec2(size.width, size.height) / billboard_size;
        return share / glm::max(share.x, share.y);
    }

    void draw_things(Pass pass, const SceneFrame& frame) const {
        const float phase = scenery_phase(frame.time);
        const float tide = frame.settings.number("tide");
        const auto put = [&](const gl::Mesh& mesh, const mat4& model, float beat) {
            land_.set("u_model", model);
            land_.set("u_beat", beat);
            mesh.draw();
        };
        const vec3 rocking(4 * sine(phase), -24, 2.5F * sine(2 * phase + 0.2F));
        put(boat_, placed({-28, 0.25F * sine(2 * phase), 88}, rocking, vec3(0.72)), 4 * phase);

        // In one period each bird or shoal takes the place of the next, so they circle slowly.
        const auto flock = [&](const gl::Mesh& mesh, int count, vec3 center, float radius,
                               float bank) {
            for (int i = 0; i < count; ++i) {
                const float turn = (i + phase) / count;
                const vec3 place = center + radius * (bearing(360 * turn, 0) +
                                                      vec3(0, 0.008F * bank * sine(2 * turn), 0));
                put(mesh, placed(place, {-bank, 360 * turn, 0}), 5 * count * turn + turn);
            }
        };
        const mat4 ground = placed({0, -tide, 0});
        if (pass == Pass::refraction) {
            flock(shoal_, 3, {27, -1.6F - tide, 80}, 11, 0);
            put(below_, ground, phase);
        } else {
            flock(gull_, 4, {40, 52, -4}, 26, 20);
        }
        if (pass != Pass::refraction || tide > 0) put(above_, ground, phase);
    }

    void draw_sea(const Camera& camera) const {
        sea_.set("u_rays", camera.rays(reflection_->size()));
        sea_.bind("u_reflection", 0, reflection_->texture(), mirrored_);
        sea_.bind("u_refraction", 1, refraction_->texture(), mirrored_);
        sea_.bind("u_broad", 2, broad_, tiling_);
        sea_.bind("u_fine", 3, fine_, tiling_);
        sea_.set("u_pixel", 1.F / vec2(reflection_->size().width, reflection_->size().height));
        glBindVertexArray(0);
        gl::draw_covering_triangle();
    }

    SceneProgram land_, poster_, sky_, sea_;
    gl::Mesh above_, below_;
    gl::Mesh boat_ = boat_model().mesh();
    gl::Mesh gull_ = gull_model().mesh();
    gl::Mesh shoal_ = shoal_model().mesh();
    gl::Mesh poster_mesh_ = poster_model().mesh();
    gl::Mesh sky_mesh_ = sky_model().mesh();
    gl::Texture broad_ = gl::Texture::with_levels(halvings(broad_ripples()));
    gl::Texture fine_ = gl::Texture::with_levels(halvings(fine_ripples()));
    gl::Sampler tiling_{GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST, gl::Wrap::repeat};
    gl::Sampler mirrored_{gl::Wrap::mirror};
    std::optional<gl::Target> reflection_, refraction_;
    gl::Multisample edges_;
};

}  // namespace

const SceneEntry lagoon_entry = {"lagoon", "land poster sky sea", construct<Lagoon>, steer_orbit};

}  // namespace afterglow
