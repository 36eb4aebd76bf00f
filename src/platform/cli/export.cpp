#include "platform/cli/export.hpp"

#include "platform/cli/console.hpp"
#include "platform/cli/look_flags.hpp"
#include "work/found_grid.hpp"
#include "work/perform.hpp"
#include "work/slicing.hpp"

namespace afterglow {
namespace {

Result<ExportPlan> plan_for(const Export& job, const ExportOptions& options, int largest_side) {
    const SourceFacts source = source_facts(job.look, job.assets.source, largest_side);
    auto plan = plan_export(job.look, source, options.settings, largest_side);
    if (!plan) {
        const auto remedy = find_remedy(job.look, source, options.settings, largest_side);
        return fail(
            plan.error().message,
            remedy ? concat(" (--", remedy->setting, ' ', remedy->value, " would do)") : "");
    }
    const size_t own_frames =
        job.own_source ? std::max(source.motion.ends_ms.size(), size_t{1}) : 0;
    const size_t frames = source.sheet && is_still(plan->file.format) ? source.sheet->frames.size()
                                                                      : plan->moments.size();
    if (!options.allow_heavy)
        RETURN_IF_FAILED(refuse_if_heavy(
            job.look, {source.size, frames,
                       source.sheet && job.own_source ? source.sheet->frames.size() : own_frames}));
    if (!job.look.scene && job.assets.source && source.size != job.assets.source.size()) {
        warn(concat(quote_path(job.name),
                    ": the picture is larger than the GPU's largest texture, so it was reduced to ",
                    format_size(source.size)));
    }
    return plan;
}

Result<std::optional<ArtGrid>> grid_sought_by(const Export& job) {
    if (job.look.scene || !job.assets.source || !grid_seeker(job.look)) return std::nullopt;
    TRY(const Parcel reply,
        perform({TaskKind::find_grid, {.image = *job.assets.source.first().image}}));
    return parse_art_grid(reply.words[0]);
}

}  // namespace

Result<std::unique_ptr<FileSink>> start_export(Studio& studio, Export job, ExportOptions options) {
    if (job.look.sheet && !job.look.scene && !job.assets.source)
        return fail("the sample is no sheet; name a picture, or leave out --sheet");
    if (job.look.sheet && job.look.scene)
        return fail("a scene is no sheet; name a picture, or leave out --sheet");
    TRY(job.assets.source,
        about(job.name, slice(job.assets.source, job.look.sheet, job.atlas.get())));
    TRY(job.assets.source, about(job.name, job.assets.source.tagged(options.tag)));
    if (job.assets.source.sheet()) suit_to_sheet(job.look);
    options.settings.format =
        suited_format(options.settings.format, job.look, job.assets.source.played().motion());
    if (job.assets.source.sheet() && !options.tag.empty() && is_still(options.settings.format))
        warn(
            "a still is the whole sheet, whatever the --tag; for that animation alone, give "
            "--format "
            "sheet");
    if (const Footage played = job.assets.source.played();
        played.motion().cycles && !is_still(options.settings.format))
        follow_length(job.look, played.motion());
    TRY(const auto found, about(job.name, grid_sought_by(job)));
    job.look.found_grid = grid_on_frames(found, job.assets.source, limits::side);
    if (const std::string lack = describe_missing_grid(job.look); !lack.empty())
        warn(concat(quote_path(job.name), ": ", lack));
    TRY(Renderer* const renderer,
        about(job.name, studio.renderer_for(job.look, job.assets.source,
                                            options.settings.longest_side.has_value())));
    const int largest_side = renderer->options().largest_side;
    job.look.found_grid = grid_on_frames(found, job.assets.source, largest_side);
    TRY(ExportPlan plan, about(job.name, plan_for(job, options, largest_side)));
    const auto guard = [inputs = options.inputs](const auto& path) {
        return inputs->protect_from(path);
    };
    TRY(auto sink, FileSink::create(plan.file, job.assets.source.soundtrack().get(), job.out, guard,
                                    studio.waker()));

    if (const Result<> added = plan.atlas ? sink->add_atlas(*plan.atlas) : Result<>(); !added)
        warn(concat("the sheet's JSON is not saved: ", added.error().message));
    std::optional<Progress> progress;
    if (!is_still(plan.file.format)) progress.emplace(plan.moments.size(), "frames");
    Exporter exporter(std::move(plan), std::move(job.look), std::move(job.assets),
                      Exporter::Source::released);
    while (true) {
        if (progress) progress->show(exporter.position());
        const auto step = [&] {
            const TimeLimit limit = studio.limit_time();
            return exporter.advance(*renderer, *sink, 0);
        }();
        if (!step) RETURN_IF_FAILED(sink->ready());  // whose message names the output instead
        RETURN_IF_FAILED(about(job.name, step));
        if (step == Exporter::Progress::done) {
            if (exporter.clipped()) warn(concat(quote_path(job.name), ": ", clipping_note));
            return sink;
        }
        if (step == Exporter::Progress::waiting) studio.wait();
    }
}

Result<> finish_export(Studio& studio, FileSink& sink) {
    while (true) {
        TRY(const bool written, sink.ready());
        if (written && !sink.remark().empty()) warn(sink.remark());
        if (written) return {};
        studio.wait();
    }
}

}  // namespace afterglow
