// Writing frames, one at a time, as an animated GIF, PNG or WebP, or as a sprite sheet.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/result.hpp"
#include "image/packing.hpp"
#include "image/png.hpp"

namespace afterglow {

/// Takes the next bytes of a file. Its failure becomes the writer's.
using ByteSink = std::function<Result<>(ByteView)>;

/// What a GIF or a WebP may give up to be smaller. At first it is nothing.
struct Loss {
    /// From 1 to 100.
    std::optional<int> quality;
    /// For a WebP without a quality: how many low bits may go where the picture is busy, up to 5.
    int bits = 0;
};

struct MovieOptions {
    /// Of every frame.
    Size size;
    /// How many will be added. A GIF or a WebP may be given fewer.
    int frames = 0;
    /// How many times it plays; 0 is for ever.
    int plays = 0;
    Packing packing;
    /// An animated PNG takes only the link.
    PngOptions png;
    Loss loss;
};

/// After a failure, what the sink was given is no file, and the writer must not be used again.
class MovieWriter {
public:
    virtual ~MovieWriter() = default;

    /// GIF counts in hundredths of a second, and its rounding is carried from frame to frame. It
    /// cannot show a frame for less than 20 ms.
    virtual Result<> add(const Image& frame, int delay_ms) = 0;

    virtual Result<> finish() = 0;
};

struct MovieCodec {
    /// Only start_movie() calls it, once it has checked the options.
    Result<std::unique_ptr<MovieWriter>> (*start)(const MovieOptions& options,
                                                  ByteSink sink) = nullptr;
    /// Whether one frame can stand for several, with all their time.
    bool merges_frames = false;
    /// Whether it goes by Loss::bits.
    bool drops_bits = false;
};

/// A WebP of one frame is a still.
extern const MovieCodec gif_codec, apng_codec, webp_codec, sheet_codec;

/// Fails if the result would be beyond the limits, before any frame has been rendered.
Result<std::unique_ptr<MovieWriter>> start_movie(const MovieCodec& codec,
                                                 const MovieOptions& options, ByteSink sink);

}  // namespace afterglow
