// Effect files from a folder, for trying them without a rebuild.
#pragma once

#include <filesystem>

#include "effect/catalogue.hpp"

namespace afterglow {

/// The built-in catalogue, with the .glsl files under `folder` (if it is not empty) added to it or
/// replacing their namesakes. The folder may be laid out as shaders/ is, or simply hold effects.
Result<Catalogue> load_catalogue_with(const std::filesystem::path& folder);

}  // namespace afterglow
