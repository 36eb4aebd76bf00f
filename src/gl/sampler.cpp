#include "gl/sampler.hpp"

#include "gl/driver.hpp"

namespace afterglow::gl {
namespace {

constexpr GLenum max_anisotropy = 0x84FE;  // from EXT_texture_filter_anisotropic

GLint plain(Filter filter) { return filter == Filter::nearest ? GL_NEAREST : GL_LINEAR; }

}  // namespace

Sampler::Sampler(GLint enlarging, GLint reducing, Wrap wrap) {
    const GLuint name = handle_.get();
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, enlarging);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, reducing);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, static_cast<GLint>(wrap));
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, static_cast<GLint>(wrap));
}

Sampler::Sampler(Filter filter, Wrap wrap)
    : Sampler(plain(filter), filter >= Filter::mipmap ? GL_LINEAR_MIPMAP_NEAREST : plain(filter),
              wrap) {
    // llvmpipe offers it, but then takes three times as long over the lagoon.
    if (filter == Filter::anisotropic && has_extension("texture_filter_anisotropic") &&
        !renderer_is("llvmpipe")) {
        glSamplerParameterf(handle_.get(), max_anisotropy, 4);
    }
}

void Sampler::bind(int unit, const Texture& texture) const {
    texture.bind(unit);
    glBindSampler(unit, handle_.get());
}

}  // namespace afterglow::gl
