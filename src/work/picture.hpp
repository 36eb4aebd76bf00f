// Pixels that are shared, and pixels that are still being made.
#pragma once

#include <memory>
#include <optional>

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

/// An image that never changes, with a number by which caches know it.
struct Picture {
    std::shared_ptr<const Image> image;
    uint64_t id = 0;
    /// What the cpu stage that made it has to say of it; or null.
    std::shared_ptr<const Bytes> notes;

    bool operator==(const Picture&) const = default;
    explicit operator bool() const { return image != nullptr; }
};

/// Gives the image an id that no other has.
Picture make_picture(Image image);

/// Holds nothing until the value has been made. Dropping it drops the result.
template <class T>
using Future = std::shared_ptr<std::optional<Result<T>>>;
using FuturePicture = Future<Picture>;

template <class T>
Future<T> pending() {
    return std::make_shared<std::optional<Result<T>>>();
}

template <class T>
Future<T> arrived(T value) {
    return std::make_shared<std::optional<Result<T>>>(std::move(value));
}

/// A function that fills the future with what it is given, passed through `convert`.
template <class T, class Convert>
auto filler(const Future<T>& future, Convert convert) {
    return [wanted = std::weak_ptr(future), convert](auto result) {
        if (const auto waiting = wanted.lock()) *waiting = std::move(result).map(convert);
    };
}

/// The picture of a future that has arrived without a failure.
inline const Picture& picture_in(const FuturePicture& future) { return ***future; }

}  // namespace afterglow
