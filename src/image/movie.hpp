// Writing frames, one at a time, as an animated GIF, an animated PNG or a sprite sheet.
#pragma once

#include <functional>
#include <memory>

#include "core/result.hpp"
#include "image/packing.hpp"
#include "image/png.hpp"

namespace afterglow {

/// Takes the next bytes of a file. Its failure becomes the writer's.
using ByteSink = std::function<Result<>(ByteView)>;

enum class MovieFormat { gif, apng, sheet };

struct MovieOptions {
    /// Of every frame.
    Size size;
    /// How many will be added. A GIF may be given fewer.
    int frames = 0;
    /// How many times it plays; 0 is for ever.
    int plays = 0;
    Packing packing;
    /// An animated PNG takes only the link.
    PngOptions png;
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

/// Fails if the result would be beyond the limits, before any frame has been rendered.
Result<std::unique_ptr<MovieWriter>> start_movie(MovieFormat format, const MovieOptions& options,
                                                 ByteSink sink);

}  // namespace afterglow
