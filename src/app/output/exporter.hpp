// The one driver of exports: it draws a plan's frames in turn, and hands each to a sink.
#pragma once

#include "export/export_plan.hpp"
#include "render/job.hpp"

namespace afterglow {

/// Encodes on another thread, or in a Web Worker, while the next frame is drawn.
class FrameSink {
public:
    virtual ~FrameSink() = default;

    /// Whether all that it was given has been written.
    virtual Result<bool> ready() = 0;
    virtual void add(ExportFrame frame) = 0;
};

/// It holds its own look and assets, whatever is edited or opened meanwhile. It never blocks.
class Exporter {
public:
    enum class Progress {
        waiting,   ///< for the worker, a decoder, the sink, or a camera's next moment
        advanced,  ///< a frame has gone to the sink
        done,      ///< so has the last one
    };

    /// A source that is released, and that nobody else holds, leaves its memory to the last frame.
    /// That frame cannot then be drawn again after lose_context().
    enum class Source { kept, released };

    Exporter(ExportPlan plan, Fitted fitted, Source source = Source::kept);

    /// `now` is in seconds, on any clock. The renderer must be the same until lose_context().
    Result<Progress> advance(Renderer& renderer, FrameSink& sink, double now);

    /// Drops every GL object, and the frame in hand, which is drawn again.
    void lose_context();

    /// How many of the plan's moments are behind it.
    [[nodiscard]] size_t position() const { return position_; }
    [[nodiscard]] const FileSpec& file() const { return plan_.file; }
    /// What a console effect finds wrong with the last frame that was drawn, a sentence to a line.
    [[nodiscard]] std::string faults() const;
    /// How many seconds it is until a camera's next moment; 0 if there is no such wait.
    [[nodiscard]] double pause(double now) const;

private:
    Result<bool> draw(Renderer& renderer);
    [[nodiscard]] std::string link_at(const Moment& moment) const;

    ExportPlan plan_;
    Look look_;
    Look linked_;
    Assets assets_;
    Source source_;
    std::optional<Job> job_;
    std::optional<ExportFrame> drawn_;
    StageNotes notes_;
    size_t position_ = 0;
    /// The clock's reading at the look's time 0, once the first frame has gone.
    std::optional<double> origin_;
};

}  // namespace afterglow
