// Values that are still being made.
#pragma once

#include <memory>
#include <optional>

#include "core/result.hpp"
#include "image/picture.hpp"

namespace afterglow {

/// Holds nothing until the value has been made. Dropping it drops the result.
template <class T>
using Future = std::shared_ptr<std::optional<Result<T>>>;
using FuturePicture = Future<Picture>;

template <class T>
Future<T> pending() {
    return std::make_shared<std::optional<Result<T>>>();
}

template <class T>
Future<T> ready_future(T value) {
    return std::make_shared<std::optional<Result<T>>>(std::move(value));
}

/// A function that fills the future with what it is given, passed through `convert`.
template <class T, class Convert>
auto filler(const Future<T>& future, Convert convert) {
    return [wanted = std::weak_ptr(future), convert](auto result) {
        if (const auto waiting = wanted.lock()) *waiting = std::move(result).map(convert);
    };
}

/// The picture of a future that has ended without a failure.
inline const Picture& picture_in(const FuturePicture& future) { return ***future; }

}  // namespace afterglow
