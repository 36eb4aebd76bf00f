#include "gl/multisample.hpp"

namespace afterglow::gl {
namespace {

constexpr int samples = 4;  // which every GLES 3 driver has
constexpr int most_pixels = 2560 * 1600;

}  // namespace

void Multisample::begin(Target& target, bool wanted) {
    const Size size = target.size();
    active_ = wanted && size.area() <= most_pixels;
    if (!active_) {
        target.add_depth();
        target.bind();
        return;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glViewport(0, 0, size.width, size.height);
    if (std::exchange(size_, size) == size) return;
    const auto attach = [size](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(color_.get(), GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_.get(), GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void Multisample::end(const Target& target) const {
    if (!active_) return;
    target.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    glBlitFramebuffer(0, 0, size_.width, size_.height, 0, 0, size_.width, size_.height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    target.bind();
}

}  // namespace afterglow::gl
