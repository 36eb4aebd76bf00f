// A shader program cut from a scene's file. docs/scenes.md describes the conventions.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "effect/pictures/pattern.hpp"
#include "gl/program.hpp"
#include "gl/sampler.hpp"
#include "scene/scene.hpp"

namespace afterglow {

/// Scenes use texture units below this.
inline constexpr int scene_units = 6;

class SceneProgram {
public:
    explicit SceneProgram(std::shared_ptr<const gl::Program> program)
        : program_(std::move(program)) {}

    /// Makes it current, with `time` and every parameter but the pictures set as uniforms.
    void use(const SceneFrame& frame) const;

    /// These need the program to be current.
    void set(std::string_view uniform, float value) const;
    void set(std::string_view uniform, vec2 value) const;
    void set(std::string_view uniform, vec3 value) const;
    void set(std::string_view uniform, vec4 value) const;
    void set(std::string_view uniform, const glm::mat3& value) const;
    void set(std::string_view uniform, const glm::mat4& value) const;
    void set_unit(std::string_view uniform, int unit) const;
    void bind(std::string_view uniform, int unit, const gl::Texture& texture,
              const gl::Sampler& sampler) const;

private:
    [[nodiscard]] GLint place_of(std::string_view uniform) const { return (*program_)[uniform]; }

    std::shared_ptr<const gl::Program> program_;
};

/// Puts GL's state back, when it goes out of scope, as Scene::draw promises.
struct SceneState {
    SceneState() = default;
    SceneState(const SceneState&) = delete;
    SceneState& operator=(const SceneState&) = delete;
    ~SceneState();
};

/// Starts a pass of solid geometry in the bound framebuffer: clears colour and depth, and turns on
/// the depth test and culling, for a Camera's view.
void begin_pass(vec4 background);

/// The scenery's own motion repeats after this many seconds, which is the default loop.
inline constexpr double scenery_period = 4;

/// How far `time` is through that period, from 0 to 1.
float scenery_phase(double time);

}  // namespace afterglow
