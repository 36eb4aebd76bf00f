#include "image/header.hpp"

#include <libdeflate.h>

#include <map>
#include <memory>

#include "core/limits.hpp"
#include "image/faults.hpp"
#include "image/orientation.hpp"
#include "image/png_chunks.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

using namespace std::string_view_literals;

/// The contents of a zlib stream; nothing if it is damaged or holds more than `limit` bytes.
Bytes inflate(ByteView stream, size_t limit) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto room = std::make_unique_for_overwrite<uint8_t[]>(limit);
    size_t size = 0;
    const auto result = libdeflate_zlib_decompress(inflater.get(), stream.data(), stream.size(),
                                                   room.get(), limit, &size);
    return result == LIBDEFLATE_SUCCESS ? Bytes(room.get(), room.get() + size) : Bytes();
}

std::string_view take_until_zero(Reader& reader) {
    const std::string_view text = reader.text(text_of(reader.rest()).find('\0'));
    reader.skip(1);
    return text;
}

/// The link in a text chunk, or nothing. Optimisers and editors move text between all three kinds.
std::string read_link(const png::Chunk& chunk) {
    Reader reader(chunk.data, Endian::big);
    if (take_until_zero(reader) != png::link_keyword) return {};
    bool compressed = chunk.type == "zTXt";
    if (chunk.type == "iTXt") compressed = reader.u8() != 0;
    if (chunk.type != "tEXt") reader.skip(1);
    if (chunk.type == "iTXt") {
        take_until_zero(reader);  // language
        take_until_zero(reader);  // translated keyword
    }
    if (!compressed) return std::string(text_of(reader.rest()));
    return std::string(text_of(inflate(reader.rest(), 2 * limits::link_bytes)));
}

namespace marker {
constexpr int baseline = 0xc0, progressive = 0xc2, huffman_table = 0xc4, last_frame_kind = 0xcf;
constexpr int first_restart = 0xd0, last_restart = 0xd7, end = 0xd9, scan = 0xda;
constexpr int exif = 0xe1, profile = 0xe2;
}  // namespace marker

/// Moves past the next marker, over any coded data, and returns it. At the file's end, gives -1.
int next_marker(Reader& reader) {
    while (true) {
        const int code = reader.skip(text_of(reader.rest()).find('\xff')).skip(1).rest().empty()
                             ? -1
                             : reader.rest()[0];
        const bool restart = code >= marker::first_restart && code <= marker::last_restart;
        if (code == 0 || code == 0xff || restart) continue;
        reader.skip(1);
        return code;
    }
}

Result<> read_jpeg_frame(int kind, Reader frame, Header& header) {
    constexpr int arithmetic_bit = 8;
    if ((kind & arithmetic_bit) != 0) return unsupported("an arithmetic-coded JPEG");
    if (kind > marker::progressive) return unsupported("a lossless or hierarchical JPEG");
    if (const int depth = frame.u8(); depth != 8) {
        return depth == 12 ? unsupported("a 12-bit JPEG") : damaged(Format::jpeg);
    }
    header.height = frame.u16();
    header.width = frame.u16();
    // Each component has a plane of bytes and, in a progressive file, one of 16-bit coefficients.
    header.bytes_per_pixel = std::max(8, 4 + frame.u8() * (kind == marker::progressive ? 3 : 1));
    return {};
}

}  // namespace

Result<Header> read_png_header(ByteView file) {
    TRY(const std::vector<png::Chunk> chunks, png::read_chunks(file));
    Reader first(chunks[0].data, Endian::big);
    Header header{.width = first.u32(), .height = first.u32()};
    // The filtered rows, the unfiltered ones, and the result.
    header.bytes_per_pixel = first.u8() == 16 ? 20 : 12;

    int frames = 0;
    bool animated = false;
    for (const png::Chunk& chunk : chunks) {
        if (chunk.type == "eXIf") {
            header.orientation = read_orientation(chunk.data);
        } else if (chunk.type == "iCCP" && header.profile.empty()) {
            constexpr size_t largest_profile = size_t{16} << 20;
            Reader reader(chunk.data, Endian::big);
            take_until_zero(reader);
            header.profile = inflate(reader.skip(1).rest(), largest_profile);
        } else if (chunk.type.ends_with("Xt") && header.link.empty()) {
            header.link = read_link(chunk);
        }
        animated |= chunk.type == "acTL";
        frames += chunk.type == "fcTL" ? 1 : 0;
    }
    header.moving = animated && frames > 1;
    return header;
}

Result<Header> read_jpeg_header(ByteView file) {
    Header header;
    std::map<int, ByteView> profile_parts;
    bool scanned = false;
    Reader reader(file, Endian::big);
    reader.skip(2);
    // stb_image paints the missing part of a short file grey, so the end marker must be found.
    for (int code = next_marker(reader); code != marker::end; code = next_marker(reader)) {
        const ByteView data = reader.take(std::max(reader.u16() - 2, 0));
        if (reader.overran()) return cut_short(Format::jpeg);
        Reader segment(data, Endian::big);
        if (code == marker::exif && text_of(data).starts_with("Exif\0"sv)) {
            if (header.orientation == 1) header.orientation = read_orientation(data);
        } else if (code == marker::profile && segment.text(12) == "ICC_PROFILE\0"sv) {
            const int number = segment.u8();
            profile_parts[number] = segment.skip(1).rest();
        } else if (code >= marker::baseline && code <= marker::last_frame_kind &&
                   code != marker::huffman_table && header.width == 0) {
            RETURN_IF_FAILED(read_jpeg_frame(code, segment, header));
        }
        scanned |= code == marker::scan;
    }
    if (!scanned) return damaged(Format::jpeg);
    for (const auto& [number, part] : profile_parts) {
        header.profile.insert(header.profile.end(), part.begin(), part.end());
    }
    return header;
}

}  // namespace afterglow
