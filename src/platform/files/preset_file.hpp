// A RetroArch preset on the disk, with the files that it names.
#pragma once

#include <filesystem>

#include "effect/preset.hpp"

namespace afterglow {

struct PresetFile {
    /// Its "asset-HASH", which is that of the bundle.
    std::string name;
    Bytes bundle;
    Preset preset;
    std::vector<std::filesystem::path> files_read;
};

/// A message names the file.
Result<PresetFile> read_preset_file(const std::filesystem::path& path);

}  // namespace afterglow
