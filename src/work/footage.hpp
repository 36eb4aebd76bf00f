// A user's picture as frames in time: a still, an animation, a video or the camera.
#pragma once

#include <functional>

#include "core/motion.hpp"
#include "work/picture.hpp"

namespace afterglow {

/// Copies share one decoder, which lasts as long as any of them. For one thread at a time.
class Footage {
public:
    /// Calls `reply` once, on the thread that asks. It is quick when frames are asked for in order.
    using Reply = std::function<void(Result<Image>)>;
    using Decoder = std::function<void(int index, Reply reply)>;

    Footage() = default;
    Footage(Picture still) : first_(std::move(still)) {}
    Footage(Picture first, Motion motion, Decoder decoder);

    explicit operator bool() const { return first_.image != nullptr; }
    [[nodiscard]] const Picture& first() const { return first_; }
    [[nodiscard]] const Motion& motion() const;

    [[nodiscard]] FuturePicture frame_at(double time) const;

    /// Starts on the frame that follows the one at `time`.
    void read_ahead(double time) const;

    /// Makes a camera look again, whatever it has given for a time before.
    void forget_frames() const;

private:
    struct Reel;

    [[nodiscard]] FuturePicture frame(int index) const;

    Picture first_;
    std::shared_ptr<Reel> reel_;
};

}  // namespace afterglow
