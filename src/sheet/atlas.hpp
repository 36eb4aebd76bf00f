// The JSON that describes a sheet, as Aseprite and TexturePacker write it.
#pragma once

#include "sheet/sheet.hpp"

namespace afterglow {

struct Atlas {
    /// The name of its picture's file, or empty.
    std::string image;
    /// Its size is 0x0 if the JSON gives none.
    Sheet sheet;
};

/// From a file's first bytes.
bool looks_like_atlas(ByteView start);

/// Frames may be a hash or an array. Without tags, those named like "walk_01" make animations.
Result<Atlas> parse_atlas(std::string_view json);

/// The same from a file, in any encoding that `decode_text` reads.
Result<Atlas> read_atlas(ByteView file);

/// Fails if the atlas was made for a picture of another size.
Result<Sheet> cut_by_atlas(const Atlas& atlas, Size picture);

/// A sheet that was read from JSON keeps all that it said, but for the places and `image`. Any
/// other is written as Aseprite's array.
std::string write_atlas(const Sheet& sheet, std::string_view image);

/// Whether that is what write_atlas() gave for a picture of this name. No other program lays JSON
/// out as it does.
bool was_written_for(std::string_view json, std::string_view image);

}  // namespace afterglow
