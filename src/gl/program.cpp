#include "gl/program.hpp"

#include <array>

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

template <class Getter>
std::string log_of(Getter get_log, GLuint name) {
    std::array<char, 2048> log{};
    get_log(name, log.size() - 1, nullptr, log.data());
    return log.data();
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

Result<Program> Program::link(const std::string& vertex, const std::string& fragment) {
    Program program;
    const GLuint name = program.handle_.get();
    const std::array shaders = {compile(GL_VERTEX_SHADER, vertex),
                                compile(GL_FRAGMENT_SHADER, fragment)};
    for (const Shader& shader : shaders) glAttachShader(name, shader.get());
    glLinkProgram(name);

    // Each query waits for the driver, so the shaders are asked only if the link has failed.
    GLint fine = GL_FALSE;
    glGetProgramiv(name, GL_LINK_STATUS, &fine);
    if (fine == GL_TRUE) return program;
    for (const Shader& shader : shaders) {
        glGetShaderiv(shader.get(), GL_COMPILE_STATUS, &fine);
        if (fine != GL_TRUE) return fail(log_of(glGetShaderInfoLog, shader.get()));
    }
    return fail(log_of(glGetProgramInfoLog, name));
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
