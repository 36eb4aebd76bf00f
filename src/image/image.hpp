// A buffer of pixels, row by row from the top left.
#pragma once

#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/color.hpp"
#include "core/size.hpp"

namespace afterglow {

class Image {
public:
    Image() = default;
    explicit Image(Size size, Color fill = {0, 0, 0, 0})
        : size_(size), pixels_(static_cast<size_t>(size.area()), fill) {}
    /// Copies `size.area()` pixels.
    Image(Size size, const Color* pixels) : size_(size), pixels_(pixels, pixels + size.area()) {}

    /// For a caller that is about to write every pixel.
    static Image unfilled(Size size) {
        Image image;
        image.size_ = size;
        image.pixels_.resize(static_cast<size_t>(size.area()));
        return image;
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] bool empty() const { return pixels_.empty(); }

    Color& at(int x, int y) { return row(y)[x]; }
    [[nodiscard]] Color at(int x, int y) const { return row(y)[x]; }

    std::span<Color> row(int y) { return pixels().subspan(size_t(y) * width(), width()); }
    [[nodiscard]] std::span<const Color> row(int y) const {
        return pixels().subspan(size_t(y) * width(), width());
    }

    std::span<Color> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }

    /// The pixels as R, G, B, A bytes.
    [[nodiscard]] ByteView bytes() const {
        return {reinterpret_cast<const uint8_t*>(pixels_.data()), pixels_.size() * sizeof(Color)};
    }

    bool operator==(const Image&) const = default;

private:
    /// Leaves pixels that were given no value untouched.
    template <class Pixel>
    struct Lazy {
        using value_type = Pixel;
        Pixel* allocate(size_t count) { return std::allocator<Pixel>().allocate(count); }
        void deallocate(Pixel* first, size_t count) {
            std::allocator<Pixel>().deallocate(first, count);
        }
        void construct(Pixel* /*pixel*/) {}
        bool operator==(const Lazy&) const = default;
    };

    Size size_;
    std::vector<Color, Lazy<Color>> pixels_;
};

}  // namespace afterglow
