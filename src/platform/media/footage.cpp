#include "platform/media/footage.hpp"

#include "image/animation.hpp"
#include "image/format.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

template <class Frames>
Result<Footage> footage_of(Frames opened, const fs::path& path) {
    const auto frames = std::make_shared<Frames>(std::move(opened));
    TRY(Image first, frames->frame(0));
    return Footage{make_picture(std::move(first)), frames->delays(),
                   [frames, path](int index) { return about(path, frames->frame(index)); }};
}

/// ffmpeg reads a video twice and out of order, so one from a pipe is copied to a nameless file.
Result<OpenFile> seekable(OpenFile file, Bytes start) {
    if (std::fseek(file.get(), 0, SEEK_SET) == 0) return file;
    OpenFile copy(std::tmpfile());
    Bytes block = std::move(start);
    while (copy && !block.empty() && std::fwrite(block.data(), block.size(), 1, copy.get()) == 1) {
        block.resize(1 << 16);
        block.resize(std::fread(block.data(), 1, block.size(), file.get()));
    }
    if (block.empty() && std::fflush(copy.get()) == 0) return copy;
    return fail("there is no room for a copy of the video; name its file instead");
}

Result<Footage> open(const fs::path& path, const VideoReader::Warn& warn) {
    TRY(OpenFile file, path == "-" ? OpenFile(stdin) : open_file(path));
    Bytes start(identifying_bytes);
    start.resize(std::fread(start.data(), 1, start.size(), file.get()));
    if (is_video(identify(start))) {
        TRY(OpenFile whole, seekable(std::move(file), std::move(start)));
        TRY(VideoReader video, VideoReader::open(std::move(whole), warn));
        return footage_of(std::move(video), path);
    }
    TRY(Bytes bytes, read_rest(file.get(), std::move(start)));
    TRY(Decoded decoded, decode(bytes));
    if (!decoded.moving) return Footage{make_picture(std::move(decoded.image))};
    TRY(Animation animation, Animation::open(std::move(bytes)));
    return footage_of(std::move(animation), path);
}

}  // namespace

Result<Footage> open_footage(const fs::path& path, const VideoReader::Warn& warn) {
    return about(path, open(path, warn));
}

}  // namespace afterglow
