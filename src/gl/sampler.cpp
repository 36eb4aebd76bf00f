#include "gl/sampler.hpp"

namespace afterglow::gl {

Sampler::Sampler(GLint enlarging, GLint reducing, Wrap wrap) {
    const GLuint name = handle_.get();
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, enlarging);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, reducing);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, static_cast<GLint>(wrap));
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, static_cast<GLint>(wrap));
}

void Sampler::bind(int unit, const Texture& texture) const {
    texture.bind(unit);
    glBindSampler(unit, handle_.get());
}

}  // namespace afterglow::gl
