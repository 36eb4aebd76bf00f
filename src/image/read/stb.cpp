#include "image/read/stb.hpp"

#include <cstdlib>

#include "image/read/faults.hpp"
#include "image/reader.hpp"

namespace {

/// stb_image grows a PNG's buffer for as long as data inflates, whatever size the header gave.
thread_local uint64_t largest_buffer = 0;

void* grow_buffer(void* buffer, size_t size) {
    return size <= largest_buffer ? std::realloc(buffer, size) : nullptr;
}

}  // namespace

#define STBI_MALLOC std::malloc
#define STBI_REALLOC grow_buffer
#define STBI_FREE std::free
#define STBI_ONLY_PNG
#define STBI_ONLY_PSD
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

namespace afterglow {
namespace {

/// Feeds a file to stb_image, noting whether it asks for more than there is.
struct Feed {
    Reader reader;
    bool starved = false;

    static int read(void* self, char* out, int count) {
        Feed& feed = *static_cast<Feed*>(self);
        const ByteView bytes = feed.reader.take(count);
        // A read may be an attempt to fill stb_image's own small buffer, which need not fill.
        feed.starved |= bytes.empty() && count > 0;
        std::ranges::copy(bytes, out);
        return static_cast<int>(bytes.size());
    }
    static void skip(void* self, int count) { static_cast<Feed*>(self)->reader.skip(count); }
    static int at_end(void* self) { return static_cast<Feed*>(self)->reader.left() == 0 ? 1 : 0; }
};

}  // namespace

Result<Image> decode_with_stb(ByteView file, std::string_view format, Size size) {
    // Buffers grow by doubling, and a pixel is at most 8 bytes and its share of a filter byte.
    largest_buffer = 2 * (file.size() + 10 * size.area()) + 65'536;

    Feed feed{Reader(file, Endian::big)};
    const stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::at_end};
    Size found;
    void* const loaded =
        stbi_load_from_callbacks(&callbacks, &feed, &found.width, &found.height, nullptr, 4);
    Image::Memory pixels(static_cast<Color*>(loaded), stbi_image_free);

    if (feed.starved) return cut_short(format);
    if (!pixels || found != size) return damaged(format);
    return Image(size, std::move(pixels));
}

}  // namespace afterglow
