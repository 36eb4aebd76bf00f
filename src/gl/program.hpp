// A linked shader program.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/result.hpp"
#include "gl/handle.hpp"

namespace afterglow::gl {

class Program {
public:
    /// The error is the driver's own log.
    static Result<Program> link(const std::string& vertex, const std::string& fragment);

    void use() const { glUseProgram(handle_.get()); }

    /// A uniform's location, looked up once; −1, which GL ignores, if the shader does not use it.
    GLint operator[](std::string_view uniform) const;

private:
    Handle<Kind::program> handle_ = Handle<Kind::program>::make();
    mutable std::map<std::string, GLint, std::less<>> locations_;
};

/// Draws one triangle over the whole viewport, with a program whose vertex shader is
/// `covering_vertex_shader`. It needs no vertex data.
void draw_covering_triangle();

/// Hands the fragment shader `in vec2 v_place`, which runs from `u_corner` at the viewport's
/// origin to `u_corner + u_extent` at its far corner.
extern const char* const covering_vertex_shader;

}  // namespace afterglow::gl
