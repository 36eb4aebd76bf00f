// Telling a file's format by its content, never by its name. The formats are in image/formats.hpp.
#pragma once

#include <array>
#include <string_view>

#include "core/bytes.hpp"

namespace afterglow {

/// Bytes that a file of some format has at this offset.
struct Magic {
    size_t offset = 0;
    std::string_view bytes;
};

struct FileFormat {
    enum Kind {
        picture,  ///< it can be decoded if its row has a reader; otherwise it is refused by name
        browser_picture,  ///< only a browser may decode it
        video,
        document
    };

    /// What people call it: "PNG", "JPEG XL".
    std::string_view name;
    Kind kind = picture;
    /// With spaces between. A file with such a name is meant as a picture, even if it is broken.
    std::string_view endings;
    /// Any one of them tells it.
    std::array<Magic, 5> magics;
    /// For a format that no magic tells.
    bool (*recognises)(ByteView head) = nullptr;
};

/// identify() looks no further into a file than this.
inline constexpr size_t identifying_bytes = 1024;

/// Null if it is none that we know.
const FileFormat* identify(ByteView file);
/// The name of its format, or "".
std::string_view format_name(ByteView file);
bool is_video(ByteView file);

/// Whether a file among a folder's others is meant as a picture or a video. Here the name counts
/// too, so that a broken "photo.jpg" is refused aloud while "notes.txt" is passed over.
bool is_meant_as_picture(std::string_view name, ByteView file);

}  // namespace afterglow
