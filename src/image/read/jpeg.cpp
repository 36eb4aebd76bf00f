// JPEG's markers (ITU-T T.81, annex B), with EXIF and ICC segments.
#include <array>
#include <map>

#include "image/read/faults.hpp"
#include "image/read/orientation.hpp"
#include "image/read/outline.hpp"
#include "image/read/stb.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

using namespace std::string_view_literals;

namespace marker {
constexpr int baseline = 0xc0, progressive = 0xc2, huffman_table = 0xc4, last_frame_kind = 0xcf;
constexpr int first_restart = 0xd0, last_restart = 0xd7, end = 0xd9, scan = 0xda;
constexpr int exif = 0xe1, profile = 0xe2, adobe = 0xee;
}  // namespace marker

/// Moves past the next marker, over any coded data, and returns it. At the file's end, gives -1.
int next_marker(Reader& reader) {
    while (true) {
        reader.skip(text_of(reader.rest()).find('\xff')).skip(1);
        if (reader.left() == 0) return -1;
        const int code = reader.rest()[0];
        const bool restart = code >= marker::first_restart && code <= marker::last_restart;
        if (code != 0 && code != 0xff && !restart) return reader.u8();
    }
}

/// Reads the size into `outline`, and returns the number of components.
Result<int> read_frame(int kind, Reader frame, Outline& outline) {
    constexpr int arithmetic_bit = 8;
    if ((kind & arithmetic_bit) != 0) return unsupported("an arithmetic-coded JPEG");
    if (kind > marker::progressive) return unsupported("a lossless or hierarchical JPEG");
    if (const int depth = frame.u8(); depth != 8) {
        return depth == 12 ? unsupported("a 12-bit JPEG") : damaged(Format::jpeg);
    }
    const int height = frame.u16();
    TRY(outline.size, checked_size(frame.u16(), height));
    const int components = frame.u8();
    // Each component has a plane of bytes and, in a progressive file, one of 16-bit coefficients.
    outline.bytes_per_pixel = std::max(8, 4 + components * (kind == marker::progressive ? 3 : 1));
    return components;
}

}  // namespace

Result<Outline> outline_jpeg(ByteView file) {
    Outline outline;
    std::map<int, ByteView> profile_parts;
    std::array<bool, 256> seen{};
    int components = 0;
    Reader reader(file, Endian::big);
    reader.skip(2);
    for (int code = next_marker(reader); code != marker::end; code = next_marker(reader)) {
        const ByteView data = reader.take(std::max(reader.u16() - 2, 0));
        if (reader.overran()) return cut_short(Format::jpeg);
        seen[code] = true;
        Reader segment(data, Endian::big);
        if (code == marker::exif && text_of(data).starts_with("Exif\0"sv)) {
            if (outline.orientation == 1) outline.orientation = read_orientation(data);
        } else if (code == marker::profile && segment.text(12) == "ICC_PROFILE\0"sv) {
            const int number = segment.u8();
            profile_parts[number] = segment.skip(1).rest();
        } else if (code >= marker::baseline && code <= marker::last_frame_kind &&
                   code != marker::huffman_table && components == 0) {
            TRY(components, read_frame(code, segment, outline));
        }
    }
    if (components == 0 || !seen[marker::scan]) return damaged(Format::jpeg);
    // stb_image would make something of both of these, but not the picture.
    if (!seen[marker::huffman_table]) return unsupported("a bare frame of Motion JPEG");
    if (components == 4 && !seen[marker::adobe]) {
        return unsupported("a four-channel JPEG that does not say what its channels are");
    }
    for (const auto& [number, part] : profile_parts) {
        outline.profile.insert(outline.profile.end(), part.begin(), part.end());
    }
    outline.patches = {stb_patch(file, Format::jpeg, outline.size)};
    return outline;
}

}  // namespace afterglow
