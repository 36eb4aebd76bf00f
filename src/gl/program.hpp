// A linked shader program.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "gl/handle.hpp"

namespace afterglow::gl {

class Program {
public:
    /// Hands both to the driver, and does not wait for it.
    Program(const std::string& vertex, const std::string& fragment);

    /// Whether check() would have to wait. Only a driver that links in the background can tell.
    [[nodiscard]] bool is_linking() const;

    /// The error is the driver's own log.
    [[nodiscard]] Result<> check() const;

    void use() const { glUseProgram(handle_.get()); }

    /// A uniform's location, looked up once; −1, which GL ignores, if the shader does not use it.
    GLint operator[](std::string_view uniform) const;

private:
    Handle<Kind::program> handle_ = Handle<Kind::program>::make();
    /// Until the link is known to be good.
    mutable std::vector<Handle<Kind::shader>> shaders_;
    mutable std::map<std::string, GLint, std::less<>> locations_;
};

/// Draws one triangle over the whole viewport, with a program whose vertex shader is
/// `covering_vertex_shader`. It needs no vertex data.
void draw_covering_triangle();

/// Hands the fragment shader `in vec2 v_place`, which runs from `u_corner` at the viewport's
/// origin to `u_corner + u_extent` at its far corner.
extern const char* const covering_vertex_shader;

}  // namespace afterglow::gl
