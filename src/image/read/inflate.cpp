#include "image/read/inflate.hpp"

#include <libdeflate.h>

#include <memory>

namespace afterglow {

Bytes inflate(ByteView stream, size_t limit) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto room = std::make_unique_for_overwrite<uint8_t[]>(limit);
    size_t size = 0;
    const auto result = libdeflate_zlib_decompress(inflater.get(), stream.data(), stream.size(),
                                                   room.get(), limit, &size);
    return result == LIBDEFLATE_SUCCESS ? Bytes(room.get(), room.get() + size) : Bytes();
}

}  // namespace afterglow
