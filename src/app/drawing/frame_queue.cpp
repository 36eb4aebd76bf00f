#include "app/drawing/frame_queue.hpp"

namespace afterglow {

void FrameQueue::fit(FitRequest request, std::function<void(Result<Fitted>)> receiver) {
    queue_.emplace_back([this, request = std::move(request),
                         receiver = std::move(receiver)]() -> std::function<void()> {
        const Result<std::optional<Fitted>> fitted = surveyor_.fit(request, fitter_);
        if (fitted && !*fitted) return {};
        return [=] { receiver(fitted.map([](const auto& done) { return *done; })); };
    });
    advance();
}

void FrameQueue::draw(FrameRequest request, Receiver receiver) {
    queue_.emplace_back([this, request = std::move(request),
                         receiver = std::move(receiver)]() -> std::function<void()> {
        if (!job_.running()) job_.start(request);
        const Result<bool> done = job_.advance();
        if (done && !*done) return {};
        return
            [this, done, receiver] { receiver(done.map([this](bool) { return &job_.frame(); })); };
    });
    advance();
}

void FrameQueue::draw(FitRequest request, Receiver receiver) {
    fit(std::move(request), [this, receiver = std::move(receiver)](Result<Fitted> fitted) {
        if (!fitted) return receiver(tl::unexpected(fitted.error()));
        const double time = fitted->look.time.value_or(0);
        draw(FrameRequest{std::move(fitted->look), std::move(fitted->assets), time}, receiver);
    });
}

void FrameQueue::advance() {
    while (!queue_.empty()) {
        const std::function<void()> tell = queue_.front()();
        if (!tell) return;
        queue_.pop_front();
        tell();
    }
}

}  // namespace afterglow
