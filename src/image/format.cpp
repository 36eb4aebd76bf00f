#include "image/format.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/text.hpp"
#include "image/formats.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

bool has(std::string_view head, size_t offset, std::string_view bytes) {
    return offset <= head.size() && head.substr(offset).starts_with(bytes);
}

bool is_one_of(uint32_t value, std::initializer_list<uint32_t> values) {
    return std::ranges::find(values, value) != values.end();
}

/// AVIF, HEIC and MP4 share a container, whose first box lists the brands that it conforms to.
bool lists_brand(ByteView head, std::string_view brands) {
    const std::string_view box = text_of(head).substr(0, Reader(head, Endian::big).u32());
    const auto lists = [box](std::string_view brand) { return box.find(brand, 8) != box.npos; };
    return has(text_of(head), 4, "ftyp") && std::ranges::any_of(words(brands), lists);
}

bool mentions(ByteView head, std::string_view part) {
    return lowercase(text_of(head)).find(part) != std::string::npos;
}

}  // namespace

bool formats::is_avif(ByteView head) { return lists_brand(head, "avif avis"); }
bool formats::is_heic(ByteView head) { return lists_brand(head, "heic heix mif1 msf1"); }
bool formats::is_svg(ByteView head) { return mentions(head, "<svg"); }
bool formats::is_web_page(ByteView head) {
    return mentions(head, "<!doctype html") || mentions(head, "<html");
}

bool formats::is_bmp(ByteView head) {
    const uint32_t header_size = Reader(head, Endian::little).seek(14).u32();
    return has(text_of(head), 0, "BM") &&
           is_one_of(header_size, {12, 16, 40, 52, 56, 64, 108, 124});
}

/// TGA has no signature, so its header must make sense in every field.
bool formats::is_tga(ByteView head) {
    Reader header(head, Endian::little);
    const int has_table = header.skip(1).u8();
    const int type = header.u8();
    const int table_depth = header.skip(4).u8();
    const int width = header.skip(4).u16();
    const int height = header.u16();
    const int depth = header.u8();
    const int descriptor = header.u8();
    const bool table_fits = has_table == 0 ? is_one_of(type, {2, 3, 10, 11})
                                           : has_table == 1 && is_one_of(type, {1, 2, 9, 10}) &&
                                                 is_one_of(table_depth, {15, 16, 24, 32});
    return !header.overran() && table_fits && width > 0 && height > 0 && descriptor < 64 &&
           is_one_of(depth, {8, 15, 16, 24, 32});
}

/// A transport stream is packets that each open with a G: of 188 bytes, of 192 from a camcorder,
/// or of 204 from a receiver. A recording may start anywhere in one.
bool formats::is_transport_stream(ByteView head) {
    const bool binary = std::ranges::any_of(head, [](uint8_t c) { return c < '\t' || c == 0xff; });
    const auto has_packets = [head](size_t start, size_t length) {
        int count = 0;
        for (size_t at = start; at + 4 <= head.size(); at += length, ++count) {
            const bool has_content = (head[at + 3] & 0x30) != 0;
            if (head[at] != 'G' || !has_content) return false;
        }
        return count >= 3;
    };
    for (const size_t length : {188, 192, 204}) {
        for (size_t start = 0; binary && start < length; ++start) {
            if (has_packets(start, length)) return true;
        }
    }
    return false;
}

bool formats::is_netpbm(ByteView head) {
    return head.size() > 2 && head[0] == 'P' && head[1] >= '1' && head[1] <= '7' &&
           trim(text_of(head).substr(2, 1)).empty();
}

const FileFormat* identify(ByteView file) {
    const ByteView head = file.first(std::min(file.size(), identifying_bytes));
    const auto is_there = [head](const Magic& magic) {
        return !magic.bytes.empty() && has(text_of(head), magic.offset, magic.bytes);
    };
    for (const FileFormat& format : formats::all) {
        if (format.recognises ? format.recognises(head)
                              : std::ranges::any_of(format.magics, is_there))
            return &format;
    }
    return nullptr;
}

std::string_view format_name(ByteView file) {
    const FileFormat* format = identify(file);
    return format ? format->name : "";
}

bool is_video(ByteView file) {
    const FileFormat* format = identify(file);
    return format && format->kind == FileFormat::video;
}

bool is_meant_as_picture(std::string_view name, ByteView file) {
    const FileFormat* found = identify(file);
    if (found && found->kind != FileFormat::document) return true;
    const std::string ending = lowercase(name.substr(std::min(name.rfind('.'), name.size())));
    return std::ranges::any_of(
        formats::all, [&](const FileFormat& format) { return among(format.endings, ending); });
}

}  // namespace afterglow
