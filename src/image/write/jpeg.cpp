#include "image/write/jpeg.hpp"

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace afterglow {

Bytes encode_jpeg(const Image& image, int quality) {
    Bytes file;
    const auto write = [](void* to, void* data, int size) {
        const auto* bytes = static_cast<const uint8_t*>(data);
        static_cast<Bytes*>(to)->insert(static_cast<Bytes*>(to)->end(), bytes, bytes + size);
    };
    stbi_write_jpg_to_func(write, &file, image.width(), image.height(), 4, image.bytes().data(),
                           quality);
    return file;
}

}  // namespace afterglow
