// Windows and OS/2 bitmaps. stb_image refuses run-length files, and garbles true-colour ones that
// have a colour table, OS/2 ones with a full table and those with a 56-byte header.
#include <array>
#include <bit>

#include "image/blend.hpp"
#include "image/formats.hpp"
#include "image/read/faults.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

enum Compression : uint32_t { plain, runs_8, runs_4, masks, as_jpeg, as_png, masks_with_alpha };

struct Bitmap {
    Size size;
    bool top_down = false;
    int depth = 0;
    bool run_length = false;
    /// Of red, green, blue and alpha in a pixel of more than 8 bits.
    std::array<uint32_t, 4> masks{};
    std::vector<Color> table;
    ByteView pixels;

    [[nodiscard]] size_t stride() const { return (size_t(size.width) * depth + 31) / 32 * 4; }
    [[nodiscard]] int row(int stored) const { return top_down ? stored : size.height - 1 - stored; }

    /// Pixel `i` of a run of table indices, which are packed from the high bits down.
    [[nodiscard]] Color look_up(ByteView packed, int i) const {
        const int bit = i * depth;
        return table[packed[bit / 8] >> (8 - depth - bit % 8) & ((1 << depth) - 1)];
    }
};

uint8_t channel(uint32_t pixel, uint32_t mask, uint8_t absent) {
    if (mask == 0) return absent;
    const int shift = std::countr_zero(mask);
    const uint64_t value = (pixel & mask) >> shift;
    const uint64_t most = mask >> shift;
    return most == 255 ? value : (value * 255 + most / 2) / most;
}

Image decode_rows(const Bitmap& bitmap) {
    Image image(bitmap.size);
    Reader rows(bitmap.pixels, Endian::little);
    const auto [red, green, blue, alpha] = bitmap.masks;
    for (int y = 0; y < image.height(); ++y) {
        Reader row(rows.take(bitmap.stride()), Endian::little);
        const auto out = image.row(bitmap.row(y));
        for (int x = 0; x < image.width(); ++x) {
            if (bitmap.depth <= 8) {
                out[x] = bitmap.look_up(row.rest(), x);
            } else {
                const uint32_t pixel = row.number(bitmap.depth / 8);
                out[x] = {channel(pixel, red, 0), channel(pixel, green, 0), channel(pixel, blue, 0),
                          channel(pixel, alpha, 255)};
            }
        }
    }
    return opaque_if_unseen(std::move(image));
}

/// Pixels that the runs skip stay clear, as in browsers.
Result<Image> decode_runs(const Bitmap& bitmap) {
    enum Escape { end_of_row, end_of_picture, jump };
    Image image(bitmap.size);
    Reader reader(bitmap.pixels, Endian::little);
    int x = 0;
    int y = 0;
    const auto put = [&](Color color) {
        if (x < image.width()) image.at(x++, bitmap.row(y)) = color;
    };
    while (y < image.height()) {
        const int count = reader.u8();
        const uint8_t value = reader.u8();
        if (reader.overran()) return cut_short("BMP");
        if (count > 0) {
            for (int i = 0; i < count; ++i)
                put(bitmap.look_up({&value, 1}, i % (8 / bitmap.depth)));
        } else if (value == end_of_row) {
            x = 0;
            ++y;
        } else if (value == end_of_picture) {
            break;
        } else if (value == jump) {
            x = std::min(x + reader.u8(), image.width());
            y += reader.u8();
        } else {
            const ByteView packed = reader.take((value * bitmap.depth + 15) / 16 * 2);
            if (reader.overran()) return cut_short("BMP");
            for (int i = 0; i < value; ++i) put(bitmap.look_up(packed, i));
        }
    }
    return image;
}

/// `reader` is where the masks lie: after the first 40 bytes of the header.
std::array<uint32_t, 4> read_masks(Reader reader, uint32_t header_size, uint32_t compression,
                                   int depth) {
    if (compression == plain) {
        if (depth == 16) return {0x7c00, 0x03e0, 0x001f, 0};
        return {0xff0000, 0x00ff00, 0x0000ff, depth == 32 ? 0xff000000 : 0};
    }
    const bool has_alpha = header_size >= 56 || compression == masks_with_alpha;
    return {reader.u32(), reader.u32(), reader.u32(), has_alpha ? reader.u32() : 0};
}

bool fits_depth(uint32_t compression, int depth) {
    if (compression == runs_8 || compression == runs_4)
        return depth == (compression == runs_8 ? 8 : 4);
    if (compression != plain) return depth == 16 || depth == 32;
    return depth == 24 || (depth <= 32 && std::has_single_bit(unsigned(depth)));
}

}  // namespace

Result<Outline> formats::outline_bmp(ByteView file) {
    constexpr int file_header_size = 14;
    Reader reader(file, Endian::little);
    const uint32_t pixels_offset = reader.seek(10).u32();
    const uint32_t header_size = reader.u32();
    const bool os2 = header_size == 12;
    const int64_t width = os2 ? reader.u16() : static_cast<int32_t>(reader.u32());
    const int64_t height = os2 ? reader.u16() : static_cast<int32_t>(reader.u32());
    const int depth = reader.skip(2).u16();
    const uint32_t compression = header_size > 16 ? reader.u32() : plain;
    if (reader.overran()) return cut_short("BMP");
    if (compression == as_jpeg || compression == as_png || !fits_depth(compression, depth)) {
        return unsupported(concat("a ", depth, "-bit BMP with compression ", compression));
    }

    Bitmap bitmap{.top_down = height < 0,
                  .depth = depth,
                  .run_length = compression == runs_8 || compression == runs_4};
    TRY(bitmap.size, checked_size(width, std::abs(height)));
    if (depth > 8) {
        bitmap.masks =
            read_masks(reader.seek(file_header_size + 40), header_size, compression, depth);
    }
    reader.seek(file_header_size + header_size);
    while (depth <= 8 && bitmap.table.size() < 256 && reader.position() < pixels_offset &&
           !reader.overran()) {
        bitmap.table.push_back(rgb(reader.number(os2 ? 3 : 4)));
    }
    bitmap.table.resize(256);
    bitmap.pixels = reader.seek(pixels_offset).rest();
    // The last row may lack its padding.
    const uint64_t least =
        uint64_t{bitmap.stride()} * (bitmap.size.height - 1) + (width * depth + 7) / 8;
    if (reader.skip(bitmap.run_length ? 0 : least).overran()) return cut_short("BMP");
    if (pixels_offset < file_header_size + header_size) return damaged("BMP");

    const auto decode = [bitmap] {
        return bitmap.run_length ? decode_runs(bitmap) : decode_rows(bitmap);
    };
    return Outline{
        .size = bitmap.size, .patches = {{{0, 0, bitmap.size}, decode}}, .bytes_per_pixel = 4};
}

}  // namespace afterglow
