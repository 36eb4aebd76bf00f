#include "platform/media/open_footage.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "image/animation.hpp"
#include "image/format.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

template <class Frames>
Result<Footage> footage_of(Frames opened, Motion motion, Background& background,
                           SharedSoundtrack soundtrack = {}) {
    const auto frames = std::make_shared<Frames>(std::move(opened));
    TRY(Image first, frames->frame(0));
    return Footage(
        make_picture(std::move(first)), std::move(motion),
        [frames, &background](int index, Footage::Reply reply) {
            background.run([frames, index] { return frames->frame(index); }, std::move(reply));
        },
        std::move(soundtrack));
}

/// ffmpeg reads a video twice and out of order, so one from a pipe is copied to a nameless file.
Result<OpenFile> seekable(OpenFile file, Bytes start) {
    if (std::fseek(file.get(), 0, SEEK_SET) == 0) return file;
    OpenFile copy(std::tmpfile());
    Bytes block = std::move(start);
    while (copy && !block.empty() && std::fwrite(block.data(), block.size(), 1, copy.get()) == 1)
        block = read_some(file.get(), 1 << 16);
    if (block.empty() && std::fflush(copy.get()) == 0) return copy;
    return fail("there is no room for a copy of the video; name its file instead");
}

/// A copy of it. Were descriptor 0 closed, the next file would get that number, and ffmpeg would be
/// handed the wrong one.
Result<OpenFile> open_standard_input() {
    OpenFile copy(fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "rb"));
    if (!copy) return fail("the standard input cannot be read; name a file");
    return copy;
}

Result<Footage> open_any(const fs::path& path, Background& background,
                         const VideoReader::Warn& warn) {
    TRY(OpenFile file, path == "-" ? open_standard_input() : open_file(path));
    Bytes start = read_some(file.get(), identifying_bytes);
    if (is_video(start)) {
        TRY(OpenFile whole, seekable(std::move(file), std::move(start)));
        TRY(VideoReader video, VideoReader::open(std::move(whole), warn));
        Motion motion = motion_of(video.delays());
        SharedSoundtrack soundtrack = video.soundtrack();
        return footage_of(std::move(video), std::move(motion), background, std::move(soundtrack));
    }
    TRY(Bytes bytes, read_rest(file.get(), std::move(start)));
    return decode_footage(std::move(bytes), background);
}

}  // namespace

Result<Footage> open_footage(const fs::path& path, Background& background,
                             const VideoReader::Warn& warn) {
    return about(path, open_any(path, background, warn));
}

Result<Footage> decode_footage(Bytes file, Background& background) {
    TRY(Decoded decoded, decode(file));
    if (!decoded.moving) return Footage(make_picture(std::move(decoded.image)));
    TRY(Animation animation, Animation::open(std::move(file)));
    Motion motion = animation.motion();
    return footage_of(std::move(animation), std::move(motion), background);
}

}  // namespace afterglow
