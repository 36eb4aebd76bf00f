// Pixels that are shared.
#pragma once

#include <memory>

#include "image/image.hpp"

namespace afterglow {

/// An image that never changes, with a number by which caches know it.
struct Picture {
    std::shared_ptr<const Image> image;
    uint64_t id = 0;
    /// What the routine that made it has to say of it; or null.
    std::shared_ptr<const Bytes> notes;

    bool operator==(const Picture&) const = default;
    explicit operator bool() const { return image != nullptr; }
};

/// Gives the image an id that no other has.
Picture make_picture(Image image);

}  // namespace afterglow
