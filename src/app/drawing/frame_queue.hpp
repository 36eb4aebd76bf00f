// Frames that are wanted as pixels, apart from the preview: thumbnails, and a port's reference.
#pragma once

#include <deque>
#include <functional>

#include "render/surveyor.hpp"

namespace afterglow {

class FrameQueue {
public:
    /// The frame is good only until the receiver returns, or asks for another.
    using Receiver = std::function<void(const Result<const Frame*>&)>;

    explicit FrameQueue(Renderer& renderer) : surveyor_(renderer), job_(renderer) {}

    void fit(FitRequest request, std::function<void(Result<Fitted>)> receiver);
    void draw(FrameRequest request, Receiver receiver);
    /// Both, at the look's own time.
    void draw(FitRequest request, Receiver receiver);

    /// Call when the worker has replied.
    void advance();

private:
    /// Goes as far as it can, and once it is done gives the call that tells its receiver.
    using Work = std::function<std::function<void()>()>;

    Fitter fitter_;
    Surveyor surveyor_;
    Job job_;
    std::deque<Work> queue_;
};

}  // namespace afterglow
