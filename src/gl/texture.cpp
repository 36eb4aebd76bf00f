#include "gl/texture.hpp"

#include <algorithm>
#include <bit>

namespace afterglow::gl {

int largest_texture() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

Texture::Texture(GLenum binding, Size size) : binding_(binding), size_(size) {
    glBindTexture(binding_, name());
    glTexParameteri(binding_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(binding_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Texture::Texture(Size size, Format format, bool mipmaps) : Texture(GL_TEXTURE_2D, size) {
    const auto longest = static_cast<unsigned>(std::max(size.width, size.height));
    glTexStorage2D(binding_, mipmaps ? static_cast<int>(std::bit_width(longest)) : 1,
                   static_cast<GLenum>(format), size.width, size.height);
    glTexParameteri(binding_, GL_TEXTURE_MIN_FILTER, mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
}

Texture::Texture(const Image& image, bool mipmaps) : Texture(image.size(), Format::rgba8, mipmaps) {
    upload(image);
    if (mipmaps) make_mipmaps();
}

Texture Texture::cube(const Image& slices) {
    const int side = slices.width();
    Texture texture(GL_TEXTURE_3D, {side, side});
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, side, side, slices.height() / side, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, slices.bytes().data());
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

Texture Texture::with_levels(std::span<const Image> levels) {
    Texture texture(levels[0].size(), Format::rgba8, true);
    for (int level = 0; level < std::ssize(levels); ++level) texture.upload(levels[level], level);
    return texture;
}

void Texture::upload(const Image& image, int level) {
    glBindTexture(binding_, name());
    glTexSubImage2D(binding_, level, 0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                    image.bytes().data());
}

void Texture::make_mipmaps() const {
    glBindTexture(binding_, name());
    glGenerateMipmap(binding_);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(binding_, name());
}

Target::Target(Size size, Format format, bool mipmaps)
    : texture_(size, format, mipmaps), format_(format) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
}

void Target::add_depth() {
    if (depth_.get() != 0) return;
    depth_ = Handle<Kind::renderbuffer>::make();
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.get());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size().width, size().height);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.get());
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.get());
    glViewport(0, 0, size().width, size().height);
}

Target Target::copy() const {
    Target copy(size(), format_);
    const auto [width, height] = size();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.get());
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    return copy;
}

Image Target::read() const {
    Image image = Image::unfilled(size());
    bind();
    glReadPixels(0, 0, size().width, size().height, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels().data());
    return image;
}

}  // namespace afterglow::gl
