// A sheet's JSON on disk, and the picture that it names.
#pragma once

#include <filesystem>

#include "sheet/atlas.hpp"

namespace afterglow {

/// By the start of a regular file.
bool is_atlas_file(const std::filesystem::path& path);

/// The message names the file.
Result<Atlas> read_atlas_file(const std::filesystem::path& path);

/// The picture lies where the atlas says, or beside it, under that name or the atlas's own. The
/// message has the pictures that do.
Result<std::filesystem::path> find_atlas_picture(const std::filesystem::path& path,
                                                 const Atlas& atlas);

}  // namespace afterglow
