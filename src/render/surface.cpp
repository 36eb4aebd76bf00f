#include "render/surface.hpp"

namespace afterglow {

void Surface::complete() const {
    if (!pass || !pass->is_pending()) return;
    target->bind();
    pass->draw({.width = size().width, .height = size().height});
    pass->inputs.clear();
}

Image Surface::read() const {
    complete();
    return target ? target->read() : *picture.image;
}

const gl::Texture& Surface::texture(Renderer& renderer, bool cube) const {
    complete();
    return target ? target->texture() : renderer.texture(picture, cube);
}

Surface Surface::kept() const {
    complete();
    if (!target) return *this;
    return {signature, std::make_shared<gl::Target>(target->copy()), {}, {}, opaque};
}

gl::Target& Surface::prepare(Size wanted, gl::Format format) {
    picture = {};
    if (pass) pass->inputs.clear();
    if (!target || target->size() != wanted || target->format() != format) {
        pass.reset();
        target.reset();
        target = std::make_shared<gl::Target>(wanted, format);
    }
    return *target;
}

}  // namespace afterglow
