// Putting a port's files in a folder that may also hold a game's own.
#pragma once

#include <filesystem>

#include "port/port.hpp"

namespace afterglow {

/// Writes all the files or none. It replaces only what an earlier port wrote and nobody has changed
/// since, and never one of `files_read`. The README lists what was written, for the next time.
Result<> write_port_folder(const std::filesystem::path& folder, PortFiles files,
                           std::span<const std::filesystem::path> files_read);

}  // namespace afterglow
