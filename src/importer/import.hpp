// From a RetroArch preset's files to a chain and its controls.
#pragma once

#include "effect/preset.hpp"
#include "preset/files.hpp"

namespace afterglow {

/// Afterwards `files` holds all that the preset needs. An error names the file and line.
Result<Preset> import_preset(PresetFiles& files);

}  // namespace afterglow
