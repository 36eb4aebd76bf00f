#include "image/format.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "core/text.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

using namespace std::string_view_literals;

struct Magic {
    Format format;
    size_t offset;
    std::string_view bytes;
};

// The first match counts.
constexpr Magic magics[] = {
    {Format::png, 0, "\x89PNG"},
    {Format::jpeg, 0, "\xff\xd8\xff"},
    {Format::gif, 0, "GIF87a"},
    {Format::gif, 0, "GIF89a"},
    {Format::webp, 8, "WEBPVP8"},
    {Format::psd, 0, "8BPS"},
    {Format::jpeg_xl, 0, "\xff\x0a"},
    {Format::jpeg_xl, 4, "JXL \r\n"},
    {Format::camera_raw, 0, "II*\0\x10\0\0\0CR"sv},
    {Format::camera_raw, 0, "FUJIFILMCCD-RAW"},
    {Format::camera_raw, 0, "IIRO"},
    {Format::camera_raw, 0, "IIU\0"sv},
    {Format::camera_raw, 4, "ftypcrx "},
    {Format::tiff, 0, "II*\0"sv},
    {Format::tiff, 0, "MM\0*"sv},
    {Format::tiff, 0, "II+\0"sv},
    {Format::jpeg_2000, 4, "jP  \r\n"},
    {Format::jpeg_2000, 0, "\xff\x4f\xff\x51"},
    {Format::qoi, 0, "qoif"},
    {Format::dds, 0, "DDS "},
    {Format::exr, 0, "v/1\x01"},
    {Format::radiance, 0, "#?RADIANCE"},
    {Format::xcf, 0, "gimp xcf"},
    {Format::pdf, 0, "%PDF-"},
    {Format::zip, 0, "PK\x03\x04"},
    {Format::quicktime, 4, "ftypqt  "},
    {Format::quicktime, 4, "moov"},
    {Format::quicktime, 4, "mdat"},
    {Format::quicktime, 0, "\0\0\0\x08wide"sv},
    {Format::matroska, 0, "\x1a\x45\xdf\xa3"},
    {Format::avi, 8, "AVI LIST"},
    {Format::ogg, 0, "OggS"},
    {Format::mpeg, 0, "\0\0\x01\xba"sv},
    {Format::mpeg, 0, "\0\0\x01\xb3"sv},
    {Format::flv, 0, "FLV\x01"},
    {Format::wmv, 0, "\x30\x26\xb2\x75\x8e\x66"},
    {Format::dv, 0, "\x1f\x07\0\x3f"sv},  // 525 lines
    {Format::dv, 0, "\x1f\x07\0\xbf"sv},  // 625 lines
    {Format::aseprite, 4, "\xe0\xa5"},
};

bool has(std::string_view head, size_t offset, std::string_view bytes) {
    return offset <= head.size() && head.substr(offset).starts_with(bytes);
}

bool is_one_of(uint32_t value, std::initializer_list<uint32_t> values) {
    return std::ranges::find(values, value) != values.end();
}

/// AVIF, HEIC and MP4 share a container, whose first box lists the brands that it conforms to.
Format identify_brands(ByteView head) {
    const std::string_view box = text_of(head).substr(0, Reader(head, Endian::big).u32());
    const auto lists = [box](std::string_view brand) { return box.find(brand, 8) != box.npos; };
    if (lists("avif") || lists("avis")) return Format::avif;
    if (lists("heic") || lists("heix") || lists("mif1") || lists("msf1")) return Format::heic;
    return Format::mp4;
}

bool is_bmp(ByteView head) {
    const uint32_t header_size = Reader(head, Endian::little).seek(14).u32();
    return has(text_of(head), 0, "BM") &&
           is_one_of(header_size, {12, 16, 40, 52, 56, 64, 108, 124});
}

/// TGA has no signature, so its header must make sense in every field.
bool is_tga(ByteView head) {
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
bool is_transport_stream(ByteView head) {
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

Format identify_text(std::string_view head) {
    if (head.size() > 2 && head[0] == 'P' && head[1] >= '1' && head[1] <= '7' &&
        trim(head.substr(2, 1)).empty()) {
        return Format::netpbm;
    }
    const std::string text = lowercase(head);
    const auto holds = [&text](std::string_view part) { return text.find(part) != text.npos; };
    if (holds("<!doctype html") || holds("<html")) return Format::web_page;
    return holds("<svg") ? Format::svg : Format::unknown;
}

}  // namespace

Format identify(ByteView file) {
    const ByteView bytes = file.first(std::min(file.size(), identifying_bytes));
    const std::string_view head = text_of(bytes);
    if (is_bmp(bytes)) return Format::bmp;
    for (const Magic& magic : magics) {
        if (has(head, magic.offset, magic.bytes)) return magic.format;
    }
    if (has(head, 4, "ftyp")) return identify_brands(bytes);
    if (is_tga(bytes)) return Format::tga;
    if (has(head, 0, "\0\0\x01\0"sv)) return Format::icon;
    if (has(head, 0, "\x0a\x05\x01")) return Format::pcx;
    if (is_transport_stream(bytes)) return Format::mpeg;
    return identify_text(head);
}

std::string_view format_name(Format format) {
    // clang-format off
    switch (format) {
        case Format::unknown:    return "unknown";
        case Format::png:        return "PNG";
        case Format::jpeg:       return "JPEG";
        case Format::gif:        return "GIF";
        case Format::webp:       return "WebP";
        case Format::bmp:        return "BMP";
        case Format::tga:        return "TGA";
        case Format::psd:        return "PSD";
        case Format::avif:       return "AVIF";
        case Format::heic:       return "HEIC";
        case Format::jpeg_xl:    return "JPEG XL";
        case Format::tiff:       return "TIFF";
        case Format::icon:       return "ICO";
        case Format::svg:        return "SVG";
        case Format::jpeg_2000:  return "JPEG 2000";
        case Format::qoi:        return "QOI";
        case Format::netpbm:     return "Netpbm";
        case Format::pcx:        return "PCX";
        case Format::dds:        return "DDS";
        case Format::exr:        return "OpenEXR";
        case Format::radiance:   return "Radiance HDR";
        case Format::aseprite:   return "Aseprite file";
        case Format::xcf:        return "GIMP XCF";
        case Format::camera_raw: return "camera raw";
        case Format::pdf:        return "PDF";
        case Format::zip:        return "ZIP";
        case Format::web_page:   return "HTML";
        case Format::mp4:        return "MP4";
        case Format::quicktime:  return "QuickTime";
        case Format::matroska:   return "WebM or Matroska";
        case Format::avi:        return "AVI";
        case Format::ogg:        return "Ogg";
        case Format::mpeg:       return "MPEG";
        case Format::flv:        return "FLV";
        case Format::wmv:        return "WMV";
        case Format::dv:         return "DV";
    }
    // clang-format on
    return {};
}

bool is_video(Format format) { return format >= Format::mp4; }

bool is_meant_as_picture(std::string_view name, ByteView file) {
    constexpr std::array documents = {Format::unknown, Format::pdf, Format::zip, Format::web_page};
    constexpr std::array endings = {
        ".png",  ".apng", ".jpg", ".jpeg", ".jfif",     ".gif",  ".webp", ".bmp", ".tga", ".psd",
        ".avif", ".heic", ".tif", ".tiff", ".aseprite", ".kra",  ".ora",  ".mp4", ".mov", ".mkv",
        ".webm", ".m4v",  ".avi", ".ogv",  ".mpg",      ".mpeg", ".m2ts", ".flv", ".wmv", ".dv"};
    const std::string lower = lowercase(name);
    return std::ranges::count(documents, identify(file)) == 0 ||
           std::ranges::any_of(endings, [&](const char* end) { return lower.ends_with(end); });
}

}  // namespace afterglow
