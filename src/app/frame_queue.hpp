// Frames that are wanted as pixels, apart from the preview: thumbnails, and a port's reference.
#pragma once

#include <deque>
#include <functional>

#include "render/job.hpp"

namespace afterglow {

class FrameQueue {
public:
    /// The frame is good only during the call.
    using Receiver = std::function<void(const Result<const Frame*>&)>;

    explicit FrameQueue(Renderer& renderer) : job_(renderer) {}

    void request(FrameRequest frame, Receiver receiver) {
        requests_.push_back({std::move(frame), std::move(receiver)});
        advance();
    }

    /// Call when the worker has replied.
    void advance() {
        while (!requests_.empty()) {
            const Request& next = requests_.front();
            if (!job_.running()) job_.start(next.frame);
            const Result<bool> done = job_.advance();
            if (done && !*done) return;
            const Receiver receiver = next.receiver;
            requests_.pop_front();
            receiver(done.map([this](bool) { return &job_.frame(); }));
        }
    }

private:
    struct Request {
        FrameRequest frame;
        Receiver receiver;
    };

    Job job_;
    std::deque<Request> requests_;
};

}  // namespace afterglow
