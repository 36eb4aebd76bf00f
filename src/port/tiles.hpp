// The "tiles" target: a console's data as binary files, as includes for its usual kit, and for
// Tiled.
#pragma once

#include "port/port.hpp"

namespace afterglow::port {

/// `notes` are the console effect's. It also gives what the README is to say of the files.
Result<std::vector<PortFile>> tile_files(ByteView notes, std::string& description);

}  // namespace afterglow::port
