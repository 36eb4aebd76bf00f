// A way of filtering and wrapping textures, which overrides their own.
#pragma once

#include "gl/texture.hpp"

namespace afterglow::gl {

enum class Filter { nearest, linear, mipmap, anisotropic };
enum class Wrap : GLenum {
    clamp = GL_CLAMP_TO_EDGE,
    repeat = GL_REPEAT,
    mirror = GL_MIRRORED_REPEAT
};

class Sampler {
public:
    /// Filter::anisotropic is Filter::mipmap where the GPU cannot do it.
    Sampler(Filter filter, Wrap wrap);

    /// With GL's own names for the filters.
    Sampler(GLint enlarging, GLint reducing, Wrap wrap);

    void bind(int unit, const Texture& texture) const;

private:
    Handle<Kind::sampler> handle_ = Handle<Kind::sampler>::make();
};

}  // namespace afterglow::gl
