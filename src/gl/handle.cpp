#include "gl/handle.hpp"

namespace afterglow::gl {

GLuint create(Kind kind) {
    GLuint name = 0;
    if (kind == Kind::texture) glGenTextures(1, &name);
    if (kind == Kind::sampler) glGenSamplers(1, &name);
    if (kind == Kind::framebuffer) glGenFramebuffers(1, &name);
    if (kind == Kind::renderbuffer) glGenRenderbuffers(1, &name);
    if (kind == Kind::buffer) glGenBuffers(1, &name);
    if (kind == Kind::vertex_array) glGenVertexArrays(1, &name);
    if (kind == Kind::program) name = glCreateProgram();
    return name;
}

void destroy(Kind kind, GLuint name) {
    if (kind == Kind::texture) glDeleteTextures(1, &name);
    if (kind == Kind::sampler) glDeleteSamplers(1, &name);
    if (kind == Kind::framebuffer) glDeleteFramebuffers(1, &name);
    if (kind == Kind::renderbuffer) glDeleteRenderbuffers(1, &name);
    if (kind == Kind::buffer) glDeleteBuffers(1, &name);
    if (kind == Kind::vertex_array) glDeleteVertexArrays(1, &name);
    if (kind == Kind::shader) glDeleteShader(name);
    if (kind == Kind::program) glDeleteProgram(name);
}

}  // namespace afterglow::gl
