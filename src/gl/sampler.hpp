// A way of filtering and wrapping textures, which overrides their own.
#pragma once

#include "gl/texture.hpp"

namespace afterglow::gl {

enum class Wrap : GLenum {
    clamp = GL_CLAMP_TO_EDGE,
    repeat = GL_REPEAT,
    mirror = GL_MIRRORED_REPEAT
};

class Sampler {
public:
    /// Without a filter.
    explicit Sampler(Wrap wrap) : Sampler(GL_NEAREST, GL_NEAREST, wrap) {}

    /// With GL's own names for the filters.
    Sampler(GLint enlarging, GLint reducing, Wrap wrap);

    void bind(int unit, const Texture& texture) const;

private:
    Handle<Kind::sampler> handle_ = Handle<Kind::sampler>::make();
};

}  // namespace afterglow::gl
