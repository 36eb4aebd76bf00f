#include "gl/program.hpp"

#include "gl/driver.hpp"

namespace afterglow::gl {
namespace {

using Shader = Handle<Kind::shader>;

Shader compile(GLenum stage, const std::string& source) {
    Shader shader(glCreateShader(stage));
    const char* text = source.c_str();
    glShaderSource(shader.get(), 1, &text, nullptr);
    glCompileShader(shader.get());
    return shader;
}

std::string log_of(auto get_number, auto get_log, GLuint name) {
    GLint room = 0;
    get_number(name, GL_INFO_LOG_LENGTH, &room);
    std::string log(room, '\0');
    GLsizei length = 0;
    get_log(name, room, &length, log.data());
    log.resize(length);
    return log;
}

}  // namespace

const char* const covering_vertex_shader = R"(#version 300 es
uniform vec2 u_corner;
uniform vec2 u_extent;
out vec2 v_place;
void main() {
    vec2 along = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    v_place = u_corner + along * u_extent;
    gl_Position = vec4(along * 2.0 - 1.0, 0.0, 1.0);
})";

Program::Program(const std::string& vertex, const std::string& fragment) {
    shaders_.push_back(compile(GL_VERTEX_SHADER, vertex));
    shaders_.push_back(compile(GL_FRAGMENT_SHADER, fragment));
    for (const Shader& shader : shaders_) glAttachShader(handle_.get(), shader.get());
    glLinkProgram(handle_.get());
}

bool Program::is_linking() const {
    constexpr GLenum completion_status = 0x91B1;
    GLint complete = GL_TRUE;
    if (!shaders_.empty() && has_extension("KHR_parallel_shader_compile"))
        glGetProgramiv(handle_.get(), completion_status, &complete);
    return complete != GL_TRUE;
}

Result<> Program::check() const {
    if (shaders_.empty()) return {};
    // Each query waits for the driver, so the shaders are asked only if the link has failed.
    GLint fine = GL_FALSE;
    glGetProgramiv(handle_.get(), GL_LINK_STATUS, &fine);
    if (fine == GL_TRUE) {
        shaders_.clear();
        return {};
    }
    for (const Shader& shader : shaders_) {
        glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &fine);
        if (fine != GL_TRUE) return fail(log_of(glGetShaderiv, glGetShaderInfoLog, shader.get()));
    }
    return fail(log_of(glGetProgramiv, glGetProgramInfoLog, handle_.get()));
}

GLint Program::operator[](std::string_view uniform) const {
    auto found = locations_.find(uniform);
    if (found == locations_.end()) {
        const std::string name(uniform);
        found = locations_.emplace(name, glGetUniformLocation(handle_.get(), name.c_str())).first;
    }
    return found->second;
}

void draw_covering_triangle() { glDrawArrays(GL_TRIANGLES, 0, 3); }

}  // namespace afterglow::gl
