// A live scene: a source that is a pure function of its parameters and time.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/motion.hpp"
#include "effect/catalogue.hpp"
#include "gl/program.hpp"
#include "gl/texture.hpp"

namespace afterglow {

struct SceneFrame {
    const Settings& settings;
    double time = 0;
    /// The texture of a picture parameter; null for "none". It is shared: leave its filter and
    /// wrapping as they are, or use a sampler object.
    std::function<const gl::Texture*(std::string_view param)> picture;
};

/// Holds a scene's programs, meshes and targets.
class Scene {
public:
    virtual ~Scene() = default;

    /// Fills `target` with opaque pixels, top row first, and returns the number of passes drawn.
    /// Depth test, blending, culling and scissor are off before and after, with no vertex array
    /// or sampler object bound.
    virtual int draw(const SceneFrame& frame, gl::Target& target) = 0;
};

struct BuiltScene {
    std::unique_ptr<Scene> scene;
    /// The scene shares them.
    std::vector<std::shared_ptr<const gl::Program>> programs;
};

/// Builds the meshes while the driver links the programs, which it may still be doing afterwards.
Result<BuiltScene> start_scene(const Definition& definition);

/// Waits for them. An error names the file and line of a shader that does not compile.
Result<> check_programs(const Definition& definition, const BuiltScene& built);

/// When the scene does something that does not repeat, such as a walk. Needs no GL.
std::optional<Span> scene_action(const Settings& settings);

/// What the user did on a scene. Positions run from 0 to 1 across and down the picture.
struct Gesture {
    enum class Kind { click, drag, zoom };
    Kind kind = Kind::click;
    double x = 0;
    double y = 0;
    double dx = 0;  ///< drag: the movement since the last gesture
    double dy = 0;
    double factor = 1;  ///< zoom: above 1 to come closer
};

struct Change {
    std::string param;
    Value value;
};

/// The parameters that a gesture at `time` sets, each within its range. If the scene has no use
/// for this kind of gesture there are none, and it pans or zooms the view instead. Needs no GL.
std::vector<Change> steer(const Settings& settings, const Gesture& gesture, Size size, double time,
                          double loop);

}  // namespace afterglow
