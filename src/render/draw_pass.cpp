#include "render/draw_pass.hpp"

namespace afterglow {
namespace {

void set_uniform(GLint location, std::string_view type, const std::array<double, 3>& value) {
    const auto real = [&](size_t i) { return static_cast<GLfloat>(value.at(i)); };
    const auto whole = [&](size_t i) { return static_cast<GLint>(value.at(i)); };
    if (type == "float") glUniform1f(location, real(0));
    if (type == "vec2") glUniform2f(location, real(0), real(1));
    if (type == "vec3") glUniform3f(location, real(0), real(1), real(2));
    if (type == "int") glUniform1i(location, whole(0));
    if (type == "ivec2") glUniform2i(location, whole(0), whole(1));
}

}  // namespace

void draw_pass(const CompiledPass& compiled, const Pass& pass, const Plan& plan,
               std::span<const BoundTexture> textures, const Window& window) {
    const auto& [code, program] = compiled;
    glDisable(GL_DITHER);
    program.use();
    for (const UniformSlot& uniform : code.uniforms) {
        set_uniform(program[uniform.name], uniform.type, uniform_value(uniform, pass, plan));
    }
    for (int unit = 0; unit < std::ssize(textures); ++unit) {
        const auto& [texture, size] = textures[unit];
        texture->bind(unit);
        glUniform1i(program[code.textures[unit].name + "_texture"], unit);
        glUniform2i(program[code.textures[unit].name + "_size"], size.width, size.height);
    }
    if (pass.is_tiled()) glUniform2i(program["u_tile_size"], pass.size().width, pass.size().height);
    glUniform2f(program["u_corner"], GLfloat(window.x), GLfloat(window.y));
    glUniform2f(program["u_extent"], GLfloat(window.width), GLfloat(window.height));
    gl::draw_covering_triangle();
}

}  // namespace afterglow
