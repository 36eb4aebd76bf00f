#include "image/decode.hpp"

#include <stb_image.h>

#include <cstring>

#include "core/limits.hpp"
#include "image/faults.hpp"
#include "image/header.hpp"
#include "image/orientation.hpp"

namespace afterglow {
namespace {

Result<Header> read_header(ByteView file, Format format) {
    if (format == Format::png) return read_png_header(file);
    if (format == Format::jpeg) return read_jpeg_header(file);
    if (format == Format::unknown) return fail("this is not a picture; use a PNG or JPEG");
    int width = 0;
    int height = 0;
    if (format > Format::psd || format == Format::webp) {
        return unsupported(concat("in the ", format_name(format), " format"));
    }
    if (!stbi_info_from_memory(file.data(), std::ssize(file), &width, &height, nullptr)) {
        return damaged(format);
    }
    return Header{width, std::abs(height)};
}

}  // namespace

Result<Decoded> decode(ByteView file, DecodeOptions options) {
    if (file.size() > limits::file_bytes) return fail("the file is over the limit of 256 MB");
    const Format format = identify(file);
    TRY(Header header, read_header(file, format));
    if (const auto fits = check_size(header.width, header.height); !fits) {
        return fail("the picture is ", fits.error().message);
    }
    if (uint64_t(header.width * header.height * header.bytes_per_pixel) > options.memory_budget) {
        return fail("the picture needs too much memory; make it smaller");
    }
    Size size;
    uint8_t* pixels =
        stbi_load_from_memory(file.data(), std::ssize(file), &size.width, &size.height, nullptr, 4);
    if (pixels == nullptr) return damaged(format);
    Image image(size);
    std::memcpy(static_cast<void*>(image.pixels().data()), pixels, image.bytes().size());
    stbi_image_free(pixels);
    return Decoded{turn_upright(std::move(image), header.orientation), header.link, header.moving};
}

}  // namespace afterglow
