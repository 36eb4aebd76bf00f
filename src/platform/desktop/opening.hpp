// Opening the user's files. They are read in the background, and a failure becomes a notice.
#pragma once

#include <filesystem>

#include "app/session.hpp"
#include "platform/media/background.hpp"

namespace afterglow {

/// A picture becomes the source. A palette or a LUT goes to an effect that takes one.
void open_path(Session& session, Background& background, const std::filesystem::path& path);

/// Gives the file to one palette, picture or LUT parameter.
void open_value(Session& session, Background& background, const std::filesystem::path& path,
                LayerId id, size_t param);

}  // namespace afterglow
