#include "render/pass_program.hpp"

namespace afterglow {

PassProgram::PassProgram(const Pass& pass, const Baked& baked)
    : code_(write_pass(pass)),
      program_(gl::covering_vertex_shader, glsl_es_shader(code_, pass.is_tiled(), baked).text()) {}

void PassProgram::Setting::change(const Numbers& wanted) {
    if (location < 0 || std::exchange(numbers, wanted) == wanted) return;
    const auto real = [&](size_t i) { return static_cast<GLfloat>(wanted.at(i)); };
    const auto whole = [&](size_t i) { return static_cast<GLint>(wanted.at(i)); };
    if (type == "float") glUniform1f(location, real(0));
    if (type == "vec2") glUniform2f(location, real(0), real(1));
    if (type == "vec3") glUniform3f(location, real(0), real(1), real(2));
    if (type == "int") glUniform1i(location, whole(0));
    if (type == "ivec2") glUniform2i(location, whole(0), whole(1));
}

void PassProgram::find_settings() const {
    for (const UniformSlot& uniform : code_.uniforms)
        settings_.push_back({program_[uniform.name], uniform.type});
    for (int unit = 0; const TextureSlot& texture : code_.textures) {
        glUniform1i(program_[texture.name + "_texture"], unit++);
        settings_.push_back({program_[texture.name + "_size"], "ivec2"});
    }
    settings_.push_back({program_[tile_size_uniform], "ivec2"});
    settings_.push_back({program_["u_corner"], "vec2"});
    settings_.push_back({program_["u_extent"], "vec2"});
}

void PassProgram::draw(std::span<const Numbers> numbers,
                       std::span<const gl::Texture* const> textures, const Window& window) const {
    glDisable(GL_DITHER);
    program_.use();
    if (settings_.empty()) find_settings();
    auto setting = settings_.begin();
    for (const Numbers& wanted : numbers) (setting++)->change(wanted);
    setting[0].change({double(window.x), double(window.y)});
    setting[1].change({double(window.width), double(window.height)});
    for (int unit = 0; const gl::Texture* texture : textures) texture->bind(unit++);
    gl::draw_covering_triangle();
}

}  // namespace afterglow
