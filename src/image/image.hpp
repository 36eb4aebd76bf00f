// A buffer of pixels, row by row from the top left.
#pragma once

#include <memory>
#include <span>
#include <utility>

#include "core/bytes.hpp"
#include "core/color.hpp"
#include "core/size.hpp"

namespace afterglow {

class Image {
public:
    /// Pixels, and the function that frees them.
    using Memory = std::unique_ptr<Color, void (*)(void*)>;

    Image() = default;
    explicit Image(Size size, Color fill = {0, 0, 0, 0});
    /// Copies `size.area()` pixels.
    Image(Size size, const Color* pixels);
    /// Takes over a decoder's `size.area()` pixels.
    Image(Size size, Memory pixels) : size_(size), pixels_(std::move(pixels)) {}

    /// For a caller that is about to write every pixel.
    static Image unfilled(Size size);

    Image(const Image& other) : Image(other.size_, other.pixels_.get()) {}
    Image(Image&& other) noexcept
        : Image(std::exchange(other.size_, {}), std::move(other.pixels_)) {}
    Image& operator=(const Image& other) { return *this = Image(other); }
    Image& operator=(Image&& other) noexcept;
    ~Image() = default;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] bool empty() const { return count() == 0; }

    Color& at(int x, int y) { return row(y)[x]; }
    [[nodiscard]] Color at(int x, int y) const { return row(y)[x]; }

    std::span<Color> row(int y) { return pixels().subspan(size_t(y) * width(), width()); }
    [[nodiscard]] std::span<const Color> row(int y) const {
        return pixels().subspan(size_t(y) * width(), width());
    }

    std::span<Color> pixels() { return {pixels_.get(), count()}; }
    [[nodiscard]] std::span<const Color> pixels() const { return {pixels_.get(), count()}; }

    /// The pixels as R, G, B, A bytes.
    [[nodiscard]] ByteView bytes() const {
        return {reinterpret_cast<const uint8_t*>(pixels_.get()), count() * sizeof(Color)};
    }

    bool operator==(const Image& other) const;

private:
    [[nodiscard]] size_t count() const { return static_cast<size_t>(size_.area()); }

    Size size_;
    Memory pixels_{nullptr, nullptr};
};

}  // namespace afterglow
