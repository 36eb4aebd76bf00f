// The chunks that PNG and APNG files are made of (https://www.w3.org/TR/png-3/).
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow::png {

inline constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";

/// The keyword of the text chunk that holds a link.
inline constexpr std::string_view link_keyword = "afterglow";

enum class ColorType : uint8_t { rgb = 2, indexed = 3, rgba = 6 };

struct Chunk {
    std::string_view type;
    ByteView data;
};

/// The chunks before IEND, which point into `file`; the first is IHDR. Checksums are verified.
Result<std::vector<Chunk>> read_chunks(ByteView file);

/// Appends numbers of `size` bytes each, most significant byte first.
void put_numbers(Bytes& out, int size, std::initializer_list<int64_t> numbers);

void put_chunk(Bytes& out, std::string_view type, ByteView data);

/// The signature and IHDR.
Bytes start_file(Size size, int depth, ColorType type);

/// Appends nothing if `link` is empty.
void put_link(Bytes& out, std::string_view link);

/// The rows of a picture as RGB or RGBA, each after the byte that names its filter.
Bytes filter_rows(const Image& image, ColorType type);

/// A zlib stream, as IDAT holds.
Bytes compress(ByteView rows, int level = 6);

}  // namespace afterglow::png
