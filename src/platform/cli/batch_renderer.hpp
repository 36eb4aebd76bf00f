// Where the command line draws: a renderer, whose GL context is made only once a plan needs one.
#pragma once

#include <atomic>

#include "platform/cli/terminal.hpp"
#include "platform/egl/headless_context.hpp"
#include "platform/files/time_limit.hpp"
#include "platform/media/background.hpp"
#include "render/surveyor.hpp"
#include "work/perform.hpp"

namespace afterglow {

/// For one thread only, as its context is.
class BatchRenderer {
public:
    /// `texture_limit` lowers the GPU's own. `time_limit` is in seconds.
    BatchRenderer(int texture_limit, std::optional<double> time_limit)
        : texture_limit_(texture_limit), time_limit_(time_limit) {}

    /// To be held while one frame is drawn.
    [[nodiscard]] TimeLimit limit_time() const { return TimeLimit(time_limit_, say); }

    /// Makes the context, shaders and tables that a look will need, while its source is decoded.
    void warm_up(const Look& look, Assets assets);

    /// Fits a look and measures what it needs. What the page would only remark on is refused, and
    /// so is a look over the budget, unless `allow_heavy`. `reduces`: the result is to be made
    /// smaller.
    Result<Fitted> fit(FitRequest request, bool reduces, bool allow_heavy, bool own_source);

    /// It has a GPU once a fit has needed one, and is good until the next fit.
    Renderer& renderer() { return *renderer_; }
    Result<> provide_gpu();

    /// For the later frames of moving sources. Any thread may hand it to open_footage().
    Background& decoding() { return decoding_; }

    /// For other threads to end a wait() with.
    std::function<void()> waker() {
        return [this] {
            news_ = true;
            news_.notify_one();
        };
    }
    /// Until another thread has news. It takes in any frames that have been decoded.
    void wait();

private:
    Result<> provide_for(const Fitted& fitted, bool reduces);

    int texture_limit_;
    std::optional<double> time_limit_;
    InlineWorker worker_;
    std::unique_ptr<HeadlessContext> context_;
    std::optional<Renderer> renderer_{std::in_place, worker_};
    std::atomic<bool> news_ = false;
    Background decoding_{waker()};
};

}  // namespace afterglow
