// A port's README ends with a checksum of each file, so that a later port can tell which were
// edited.
#pragma once

#include <map>
#include "port/port.hpp"

namespace afterglow {

inline constexpr std::string_view port_readme = "README.md";

/// By each file's path.
using Checksums = std::map<std::string, std::string, std::less<>>;

std::string checksum_of(ByteView file);
/// Gives the README among these files a new list, of them and of `others`.
void list_checksums(PortFiles& files, Checksums others = {});
/// If the README is as it was written, its own checksum is that of all of it.
Checksums read_checksums(ByteView file);

}  // namespace afterglow
