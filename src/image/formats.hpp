// The table of the formats that a file may have. docs/extending.md says how to add one.
#pragma once

#include "core/table.hpp"
#include "image/format.hpp"
#include "image/read/outline.hpp"

namespace afterglow::formats {

using namespace std::string_view_literals;
using enum FileFormat::Kind;

using OutlineReader = Result<Outline>(ByteView file);
OutlineReader outline_aseprite, outline_bmp, outline_gif, outline_jpeg, outline_png, outline_psd,
    outline_tga, outline_webp;

using Recogniser = bool(ByteView head);
Recogniser is_avif, is_bmp, is_heic, is_netpbm, is_svg, is_tga, is_transport_stream, is_web_page;

struct Row {
    FileFormat format;
    OutlineReader* read = nullptr;
};

// The first row that matches counts.
// clang-format off
inline constexpr std::array rows = std::to_array<Row>({
    {{"BMP", picture, ".bmp", {}, is_bmp}, outline_bmp},
    {{"PNG", picture, ".png .apng", {{{0, "\x89PNG"}}}}, outline_png},
    {{"JPEG", picture, ".jpg .jpeg .jfif", {{{0, "\xff\xd8\xff"}}}}, outline_jpeg},
    {{"GIF", picture, ".gif", {{{0, "GIF87a"}, {0, "GIF89a"}}}}, outline_gif},
    {{"WebP", picture, ".webp", {{{8, "WEBPVP8"}}}}, outline_webp},
    {{"PSD", picture, ".psd", {{{0, "8BPS"}}}}, outline_psd},
    {{"JPEG XL", browser_picture, "", {{{0, "\xff\x0a"}, {4, "JXL \r\n"}}}}},
    {{"camera raw", picture, "", {{{0, "II*\0\x10\0\0\0CR"sv}, {0, "FUJIFILMCCD-RAW"}, {0, "IIRO"},
                                   {0, "IIU\0"sv}, {4, "ftypcrx "}}}}},
    {{"TIFF", browser_picture, ".tif .tiff", {{{0, "II*\0"sv}, {0, "MM\0*"sv}, {0, "II+\0"sv}}}}},
    {{"JPEG 2000", picture, "", {{{4, "jP  \r\n"}, {0, "\xff\x4f\xff\x51"}}}}},
    {{"QOI", picture, "", {{{0, "qoif"}}}}},
    {{"DDS", picture, "", {{{0, "DDS "}}}}},
    {{"OpenEXR", picture, "", {{{0, "v/1\x01"}}}}},
    {{"Radiance HDR", picture, "", {{{0, "#?RADIANCE"}}}}},
    {{"GIMP XCF", picture, "", {{{0, "gimp xcf"}}}}},
    {{"PDF", document, "", {{{0, "%PDF-"}}}}},
    {{"ZIP", document, ".kra .ora", {{{0, "PK\x03\x04"}}}}},
    {{"QuickTime", video, ".mov", {{{4, "ftypqt  "}, {4, "moov"}, {4, "mdat"}, {0, "\0\0\0\x08wide"sv}}}}},
    {{"WebM or Matroska", video, ".mkv .webm", {{{0, "\x1a\x45\xdf\xa3"}}}}},
    {{"AVI", video, ".avi", {{{8, "AVI LIST"}}}}},
    {{"Ogg", video, ".ogv", {{{0, "OggS"}}}}},
    {{"MPEG", video, ".mpg .mpeg", {{{0, "\0\0\x01\xba"sv}, {0, "\0\0\x01\xb3"sv}}}}},
    {{"FLV", video, ".flv", {{{0, "FLV\x01"}}}}},
    {{"WMV", video, ".wmv", {{{0, "\x30\x26\xb2\x75\x8e\x66"}}}}},
    {{"DV", video, ".dv", {{{0, "\x1f\x07\0\x3f"sv}, {0, "\x1f\x07\0\xbf"sv}}}}},  // 525 and 625 lines
    {{"Aseprite file", picture, ".aseprite", {{{4, "\xe0\xa5"}}}}, outline_aseprite},
    {{"AVIF", browser_picture, ".avif", {}, is_avif}},
    {{"HEIC", browser_picture, ".heic", {}, is_heic}},
    {{"MP4", video, ".mp4 .m4v", {{{4, "ftyp"}}}}},
    {{"TGA", picture, ".tga", {}, is_tga}, outline_tga},
    {{"ICO", browser_picture, "", {{{0, "\0\0\x01\0"sv}}}}},
    {{"PCX", picture, "", {{{0, "\x0a\x05\x01"}}}}},
    {{"MPEG", video, ".m2ts", {}, is_transport_stream}},
    {{"Netpbm", picture, "", {}, is_netpbm}},
    {{"HTML", document, "", {}, is_web_page}},
    {{"SVG", browser_picture, "", {}, is_svg}},
});
// clang-format on

inline constexpr std::array all = column(rows, &Row::format);

}  // namespace afterglow::formats
