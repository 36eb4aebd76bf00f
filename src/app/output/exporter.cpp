#include "app/output/exporter.hpp"

#include "console/notes.hpp"
#include "image/blend.hpp"
#include "image/resample.hpp"

namespace afterglow {

Exporter::Exporter(ExportPlan plan, Fitted fitted, Source source)
    : plan_(std::move(plan)),
      look_(fitted.look),
      linked_(fitted.linked()),
      assets_(std::move(fitted.assets)),
      source_(source) {}

Result<Exporter::Progress> Exporter::advance(Renderer& renderer, FrameSink& sink, double now) {
    const std::vector<Moment>& moments = plan_.moments;
    if (position_ == moments.size()) return Progress::done;
    if (!drawn_) {
        if (pause(now) > 0) return Progress::waiting;
        TRY(const bool done, draw(renderer));
        if (!done) return Progress::waiting;
    }
    TRY(const bool ready, sink.ready());
    if (!ready) return Progress::waiting;

    // A camera cannot be held up, so this frame also stands for the moments that have passed.
    if (!origin_) origin_ = now - moments[0].time;
    const auto has_passed = [&](const Moment& moment) {
        return *origin_ + moment.time + moment.delay_ms / 1000.0 <= now;
    };
    ExportFrame frame = *std::exchange(drawn_, {});
    do {
        frame.delays_ms.push_back(moments[position_++].delay_ms);
    } while (plan_.live && position_ < moments.size() && has_passed(moments[position_]));
    frame.last = position_ == moments.size();
    const Progress progress = frame.last ? Progress::done : Progress::advanced;
    sink.add(std::move(frame));
    return progress;
}

void Exporter::lose_context() {
    job_.reset();
    drawn_.reset();
}

std::string Exporter::faults() const {
    return notes_.bytes ? unpack_notes(*notes_.bytes).faults_text : "";
}

double Exporter::pause(double now) const {
    if (!plan_.live || !origin_ || position_ == plan_.moments.size()) return 0;
    return std::max(*origin_ + plan_.moments[position_].time - now, 0.0);
}

Result<bool> Exporter::draw(Renderer& renderer) {
    const Moment& moment = plan_.moments[position_];
    const bool last = position_ + 1 == plan_.moments.size();
    if (!job_ && plan_.live) assets_.source.forget_frames();
    if (!job_)
        job_.emplace(renderer).load({.look = look_, .assets = assets_, .framing = plan_.framing});
    const bool bakes = is_worth_baking(plan_.file.size, std::ssize(plan_.moments));
    if (!job_->running())
        job_->seek({moment.time, moment.source_time}, bakes ? Baking::at_once : Baking::never);
    AWAIT(job_->advance());
    // The next frame is decoded while this one is read back and encoded.
    if (!last && !plan_.live && !look_.scene)
        std::ignore = assets_.source.frame_at(plan_.moments[position_ + 1].source_time);

    const Surface result = job_->frame().result;
    ExportFrame frame{result.picture.image, job_->frame().palette.colors, link_at(moment)};
    notes_ = job_->frame().notes;
    if (plan_.file.format->kind == ExportFormat::program) frame.notes = *notes_.bytes;
    if (last) {
        job_.reset();
        if (source_ == Source::released) assets_ = {};
        renderer.sweep();
    }
    if (result.target) {
        frame.image = std::make_shared<Image>(result.read());
        if (glGetError() == GL_OUT_OF_MEMORY)
            return fail("the GPU ran out of memory; use a smaller picture or scale");
    }
    if (plan_.file.format->is_opaque) {
        frame.image = std::make_shared<Image>(
            flatten(repeat_edges(*frame.image, plan_.file.size), look_.background));
    }
    drawn_ = std::move(frame);
    return true;
}

/// A file of one frame links to that frame, and a file of many to the whole loop.
std::string Exporter::link_at(const Moment& moment) const {
    const ExportFormat& format = *plan_.file.format;
    if (!format.carries_link) return "";
    if (format.is_still()) return link_for_file(linked_);
    const bool is_alone = format.kind == ExportFormat::frames;
    Look look = linked_;
    look.time = is_alone && moves(look) ? std::optional(moment.time) : std::nullopt;
    return is_alone || position_ == 0 ? link_for_file(look) : "";
}

}  // namespace afterglow
