// Keeps a frame of the session's look ready to show. A slow stack drops frames, never resolution.
#pragma once

#include "app/drawing/census.hpp"
#include "app/drawing/drafting_job.hpp"
#include "app/drawing/frame_counter.hpp"
#include "app/session.hpp"
#include "render/surveyor.hpp"

namespace afterglow {

class Preview {
public:
    Preview(Renderer& renderer, FrameQueue& queue)
        : renderer_(renderer), queue_(queue), surveyor_(renderer), job_(renderer) {}

    /// Renders as far as it can. An effect that fails is bypassed, with a notice.
    void update(Session& session, double now);

    /// Null before the first one.
    [[nodiscard]] const Frame* frame() const {
        return job_.frame().result.empty() ? nullptr : &job_.frame();
    }

    /// Whether the session's look has been drawn, at some moment if it is playing.
    [[nodiscard]] bool settled(const Session& session) const;
    /// Whether update() has more to do without word from the worker.
    [[nodiscard]] bool wants_update(const Session& session) const;

    /// Of the frame that is shown, once it is at rest and the worker has counted.
    [[nodiscard]] std::optional<Census> census() const {
        return census_ && counted_ == finished_ ? *census_ : std::nullopt;
    }
    [[nodiscard]] const FrameCounter& counter() const { return counter_; }

    /// Makes the next update draw every pass again, for benchmarks.
    void forget_results();

private:
    struct Request {
        uint64_t revision = 0;
        double time = 0;
        /// Whether a draft will do.
        bool hurried = false;

        bool operator==(const Request&) const = default;
    };

    static Request request_of(const Session& session);
    [[nodiscard]] bool wants_frame(const Session& session) const;
    [[nodiscard]] bool owes_census(const Session& session) const;
    /// False while it waits.
    bool measure(Session& session);
    void recover(Session& session, const Error& error);

    Renderer& renderer_;
    FrameQueue& queue_;
    Surveyor surveyor_;
    DraftingJob job_;
    Request started_;
    Request finished_;
    Request counted_;
    /// The revision whose programs were started while it was being measured.
    uint64_t foreseen_ = 0;
    bool failed_ = false;
    FrameCounter counter_;
    std::shared_ptr<const std::optional<Census>> census_;
};

}  // namespace afterglow
