// The file that describes a sheet: JSON, as Aseprite and TexturePacker write it, or Starling's XML.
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

/// The same from a file, in any encoding that `decode_text` reads. XML is turned into JSON.
Result<Atlas> read_atlas(ByteView file);

/// Fails if the frames do not fit the picture. They may need a pixel more than it has.
Result<Sheet> cut_by_atlas(const Atlas& atlas, Size picture);

struct AtlasText {
    /// ".json" or ".xml".
    std::string_view ending;
    std::string text;
};

/// A sheet that was read from an atlas keeps its form and all that it said, with the places and
/// lengths brought up to date. Any other is written as Aseprite's array.
AtlasText write_atlas(const Sheet& sheet, std::string_view image);

/// Whether that is what write_atlas() gave for a picture of this name. No other program lays its
/// files out in the same way.
bool was_written_for(ByteView file, std::string_view image);

}  // namespace afterglow
