// The names of numbered frames.
#pragma once

#include <filesystem>

namespace afterglow {

/// Whether the file's name has a "%d" or a "%04d" to fill in.
bool has_counter(const std::filesystem::path& path);

/// The file for a frame, counted from 1: `path` with its "%04d" filled in, or "-0001" added.
std::filesystem::path frame_path(const std::filesystem::path& path, int number);

}  // namespace afterglow
