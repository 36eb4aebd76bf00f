// The pictures that a frame depends on, beside its look and its time.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "image/image.hpp"

namespace afterglow {

/// An image that never changes, with a number by which caches know it.
struct Picture {
    std::shared_ptr<const Image> image;
    uint64_t id = 0;

    explicit operator bool() const { return image != nullptr; }
};

/// Gives the image an id that no other has.
Picture make_picture(Image image);

struct Assets {
    /// The user's picture, or the current frame of a moving one. Without it, the sample is used.
    Picture source;
    /// The first frame of a moving source; leave it empty for a still.
    Picture first_frame;
    /// The user's files by their "asset-HASH" names. A missing one gives the parameter's default.
    std::map<std::string, Picture, std::less<>> files;
};

}  // namespace afterglow
