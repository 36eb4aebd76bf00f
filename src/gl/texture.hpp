// Textures, and targets to draw into. Row 0 of each is the picture's top row, so a pass that is
// drawn with ordinary GL coordinates (y up) must flip y.
#pragma once

#include "gl/handle.hpp"
#include "image/image.hpp"

namespace afterglow::gl {

/// Any of GL's sized formats will do.
enum class Format : GLenum { rgba8 = GL_RGBA8, rgba16f = GL_RGBA16F };

/// The longest side that a texture can have.
int largest_texture();

/// Starts out filtered linearly and clamped at its edges.
class Texture {
public:
    Texture(Size size, Format format, bool mipmaps = false);
    explicit Texture(const Image& image, bool mipmaps = false);

    /// From every one of its levels, the largest first.
    static Texture with_levels(std::span<const Image> levels);

    /// An unfiltered 3D texture from N slices of NxN, one below the other.
    static Texture cube(const Image& slices);

    /// Replaces a level's pixels with those of an image of the same size.
    void upload(const Image& image, int level = 0);

    /// Fills the smaller levels of a texture that has them.
    void make_mipmaps() const;

    void bind(int unit) const;

    [[nodiscard]] GLuint name() const { return handle_.get(); }
    [[nodiscard]] Size size() const { return size_; }

private:
    Texture(GLenum binding, Size size);

    Handle<Kind::texture> handle_ = Handle<Kind::texture>::make();
    GLenum binding_;
    Size size_;
};

class Target {
public:
    explicit Target(Size size, Format format = Format::rgba8, bool mipmaps = false);

    /// Gives the target a depth buffer, if it has none yet.
    void add_depth();

    /// Makes it the framebuffer, with the viewport covering it.
    void bind() const;

    /// Only for Format::rgba8.
    [[nodiscard]] Image read() const;

    /// A new target with the same pixels. It changes the framebuffer.
    [[nodiscard]] Target copy() const;

    Texture& texture() { return texture_; }
    [[nodiscard]] const Texture& texture() const { return texture_; }
    [[nodiscard]] Size size() const { return texture_.size(); }
    [[nodiscard]] Format format() const { return format_; }

private:
    Texture texture_;
    Format format_;
    Handle<Kind::framebuffer> framebuffer_ = Handle<Kind::framebuffer>::make();
    Handle<Kind::renderbuffer> depth_;
};

}  // namespace afterglow::gl
