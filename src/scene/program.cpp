#include "scene/program.hpp"

#include <algorithm>
#include <cmath>

namespace afterglow {

void SceneProgram::use(const SceneFrame& frame) const {
    program_->use();
    set("time", static_cast<float>(frame.time));
    const std::vector<Param>& params = frame.settings.definition->params;
    for (size_t i = 0; i < params.size(); ++i) {
        const Param& param = params[i];
        const Value& value = frame.settings.values[i];
        const GLint location = place_of(glsl_name(param.name));
        if (location < 0) continue;
        if (const auto* color = std::get_if<Color>(&value)) {
            glUniform3f(location, color->r / 255.F, color->g / 255.F, color->b / 255.F);
        } else if (param.type == Type::number) {
            glUniform1f(location, std::get<double>(value));
        } else if (const auto* whole = std::get_if<double>(&value)) {
            glUniform1i(location, static_cast<GLint>(*whole));
        } else if (param.type == Type::choice) {
            const auto chosen = std::ranges::find(param.choices, std::get<std::string>(value));
            glUniform1i(location, chosen - param.choices.begin());
        }
    }
}

void SceneProgram::set(std::string_view uniform, float value) const {
    glUniform1f(place_of(uniform), value);
}

void SceneProgram::set(std::string_view uniform, vec2 value) const {
    glUniform2fv(place_of(uniform), 1, &value.x);
}

void SceneProgram::set(std::string_view uniform, vec3 value) const {
    glUniform3fv(place_of(uniform), 1, &value.x);
}

void SceneProgram::set(std::string_view uniform, vec4 value) const {
    glUniform4fv(place_of(uniform), 1, &value.x);
}

void SceneProgram::set(std::string_view uniform, const glm::mat3& value) const {
    glUniformMatrix3fv(place_of(uniform), 1, GL_FALSE, &value[0].x);
}

void SceneProgram::set(std::string_view uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(place_of(uniform), 1, GL_FALSE, &value[0].x);
}

void SceneProgram::set_unit(std::string_view uniform, int unit) const {
    glUniform1i(place_of(uniform), unit);
}

void SceneProgram::bind(std::string_view uniform, int unit, const gl::Texture& texture,
                        const gl::Sampler& sampler) const {
    sampler.bind(unit, texture);
    set_unit(uniform, unit);
}

SceneState::~SceneState() {
    for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_BLEND}) glDisable(feature);
    for (int unit = 0; unit < scene_units; ++unit) glBindSampler(unit, 0);
    glDepthMask(GL_TRUE);
    glFrontFace(GL_CCW);
    glBindVertexArray(0);
    glActiveTexture(GL_TEXTURE0);
}

void begin_pass(vec4 background) {
    glDepthMask(GL_TRUE);
    glClearColor(background.r, background.g, background.b, background.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);  // the camera turns y over
}

float scenery_phase(double time) {
    const double periods = time / scenery_period;
    return static_cast<float>(periods - std::floor(periods));
}

}  // namespace afterglow
