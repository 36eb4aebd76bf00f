// A source file, still or moving, as frames.
#pragma once

#include <filesystem>
#include <functional>

#include "platform/media/video_reader.hpp"
#include "work/assets.hpp"

namespace afterglow {

struct Footage {
    /// Empty when the source is a scene.
    Picture first;
    /// In milliseconds; empty for a still.
    std::vector<int> delays;
    /// A moving source's frame. Quick when they are asked for in order.
    std::function<Result<Image>(int index)> frame;
};

/// "-" is the standard input. Messages name the file, those of `frame` too.
Result<Footage> open_footage(const std::filesystem::path& path, const VideoReader::Warn& warn);

}  // namespace afterglow
