#include "render/surface.hpp"

namespace afterglow {

void Surface::complete() const {
    if (!pending || !pending->draw) return;
    target->bind();
    std::exchange(pending->draw, nullptr)({.width = size().width, .height = size().height});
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
    return target ? Surface{signature, std::make_shared<gl::Target>(target->copy())} : *this;
}

gl::Target& Surface::prepare(Size wanted, gl::Format format) {
    picture = {};
    pending.reset();
    if (!target || target->size() != wanted || target->format() != format) {
        target.reset();
        target = std::make_shared<gl::Target>(wanted, format);
    }
    return *target;
}

}  // namespace afterglow
