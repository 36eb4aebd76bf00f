// Telling a file's format by its content, never by its name.
#pragma once

#include <cstddef>
#include <string_view>

#include "core/bytes.hpp"

namespace afterglow {

enum class Format {
    unknown,
    // decode() reads these.
    png,
    jpeg,
    gif,
    webp,
    bmp,
    tga,
    psd,
    aseprite,
    // A browser may read these.
    avif,
    heic,
    jpeg_xl,
    tiff,
    icon,
    svg,
    // These are only named.
    jpeg_2000,
    qoi,
    netpbm,
    pcx,
    dds,
    exr,
    radiance,
    xcf,
    camera_raw,
    pdf,
    zip,
    web_page,
    // Video.
    mp4,
    quicktime,
    matroska,
    avi,
    ogg,
    mpeg,
    flv,
    wmv,
    dv,
};

/// identify() looks no further into a file than this.
inline constexpr size_t identifying_bytes = 1024;

Format identify(ByteView file);

/// What people call the format: "PNG", "JPEG XL".
std::string_view format_name(Format format);

bool is_video(Format format);

/// Whether a file among a folder's others is meant as a picture or a video. Here the name counts
/// too, so that a broken "photo.jpg" is refused aloud while "notes.txt" is passed over.
bool is_meant_as_picture(std::string_view name, ByteView file);

}  // namespace afterglow
