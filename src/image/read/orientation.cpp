#include "image/read/orientation.hpp"

#include <algorithm>

#include "image/reader.hpp"

namespace afterglow {
namespace {

/// Swaps rows with columns, in tiles that stay in the cache.
Image transpose(const Image& image) {
    constexpr int tile = 32;
    Image result({image.height(), image.width()});
    for (int top = 0; top < image.height(); top += tile) {
        const int bottom = std::min(top + tile, image.height());
        for (int x = 0; x < image.width(); ++x) {
            for (int y = top; y < bottom; ++y) result.at(y, x) = image.at(x, y);
        }
    }
    return result;
}

}  // namespace

int read_orientation(ByteView exif) {
    if (text_of(exif).starts_with("Exif") && exif.size() >= 6) exif = exif.subspan(6);
    Reader tiff(exif, text_of(exif).starts_with("II") ? Endian::little : Endian::big);
    if (tiff.skip(2).u16() != 42) return 1;
    tiff.seek(tiff.u32());
    for (int entries = tiff.u16(); entries > 0 && !tiff.overran(); --entries) {
        constexpr int orientation_tag = 0x0112;
        constexpr int long_type = 4;
        const size_t start = tiff.position();
        if (tiff.u16() == orientation_tag) {
            const int size = tiff.u16() == long_type ? 4 : 2;
            const uint32_t value = tiff.skip(4).number(size);
            return value >= 1 && value <= 8 && !tiff.overran() ? static_cast<int>(value) : 1;
        }
        tiff.seek(start + 12);
    }
    return 1;
}

Image turn_upright(Image image, int orientation) {
    // 5 to 8 are 1 to 4, transposed. Those are: as stored, mirrored, half a turn, and flipped.
    if (orientation > 4) image = transpose(image);
    const int turn = (orientation - 1) % 4;
    if (turn >= 2) std::ranges::reverse(image.pixels());
    if (turn % 2 == 1) {
        for (int y = 0; y < image.height(); ++y) std::ranges::reverse(image.row(y));
    }
    return image;
}

}  // namespace afterglow
