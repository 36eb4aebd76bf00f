#include "image/image.hpp"

#include <algorithm>

namespace afterglow {

Image Image::unfilled(Size size) {
    if (size.area() == 0) return {size, Memory(nullptr, nullptr)};
    // Where addresses are 32 bits, a size that is too large must fail and not wrap round.
    const uint64_t bytes = std::min<uint64_t>(size.area() * sizeof(Color), SIZE_MAX);
    return {size, Memory(static_cast<Color*>(::operator new(bytes)), ::operator delete)};
}

Image::Image(Size size, Color fill) : Image(unfilled(size)) { std::ranges::fill(pixels(), fill); }

Image::Image(Size size, const Color* pixels) : Image(unfilled(size)) {
    std::copy_n(pixels, count(), pixels_.get());
}

Image& Image::operator=(Image&& other) noexcept {
    size_ = std::exchange(other.size_, {});
    pixels_ = std::move(other.pixels_);
    return *this;
}

bool Image::operator==(const Image& other) const {
    return size_ == other.size_ && std::ranges::equal(bytes(), other.bytes());
}

}  // namespace afterglow
