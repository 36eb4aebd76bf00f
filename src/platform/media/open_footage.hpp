// A source file, still or moving, as footage.
#pragma once

#include <filesystem>

#include "platform/media/background.hpp"
#include "platform/media/video_reader.hpp"
#include "work/footage.hpp"

namespace afterglow {

/// "-" is the standard input. Later frames are decoded by `background`, which must outlive the
/// footage. The message names the file.
Result<Footage> open_footage(const std::filesystem::path& path, Background& background,
                             const VideoReader::Warn& warn);

/// The same for a picture or an animation that has been read. The message names no file.
Result<Footage> decode_footage(Bytes file, Background& background);

}  // namespace afterglow
