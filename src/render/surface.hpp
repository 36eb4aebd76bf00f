// A source's or a pass's pixels, wherever they are: on the GPU, or on the CPU.
#pragma once

#include "render/renderer.hpp"

namespace afterglow {

struct Surface {
    /// Of everything that went into the pixels: equal signatures mean equal pixels.
    uint64_t signature = 0;
    std::shared_ptr<gl::Target> target;
    Picture picture;

    [[nodiscard]] bool empty() const { return !target && !picture; }
    [[nodiscard]] Size size() const { return target ? target->size() : picture.image->size(); }
    [[nodiscard]] Image read() const { return target ? target->read() : *picture.image; }

    [[nodiscard]] const gl::Texture& texture(Renderer& renderer) const {
        return target ? target->texture() : renderer.texture(picture);
    }

    /// Makes it a target of this size and format, reusing the one that it has if that will do.
    gl::Target& prepare(Size wanted, gl::Format format = gl::Format::rgba8) {
        picture = {};
        if (!target || target->size() != wanted || target->format() != format) {
            target.reset();
            target = std::make_shared<gl::Target>(wanted, format);
        }
        return *target;
    }
};

}  // namespace afterglow
