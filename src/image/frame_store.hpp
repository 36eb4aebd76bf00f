// Frames that are kept to be encoded more than once.
#pragma once

#include <functional>
#include <vector>

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

/// Each is deflated, as its difference from the one before. When they outgrow the room even so, all
/// of them are reduced.
class FrameStore {
public:
    FrameStore(Size size, size_t room) : room_(room), last_(size) {}

    /// Of the size that it was made with.
    void add(const Image& frame);

    /// In order, until `visit` fails.
    Result<> for_each(const std::function<Result<>(const Image&)>& visit) const;

    [[nodiscard]] Size size() const { return last_.size(); }

private:
    void keep(const Image& frame);

    size_t room_;
    size_t taken_ = 0;
    Image last_;
    std::vector<Bytes> changes_;
};

}  // namespace afterglow
