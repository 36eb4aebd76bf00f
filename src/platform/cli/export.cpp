#include "platform/cli/export.hpp"

#include "platform/cli/terminal.hpp"

namespace afterglow {
namespace {

Result<ExportPlan> plan_for(const Fitted& fitted, const ExportOptions& options, int largest_side,
                            bool own_source) {
    const SourceFacts source = source_facts(fitted);
    auto plan = plan_export(fitted.look, source, options.settings, largest_side);
    if (!plan) {
        const auto remedy = find_remedy(fitted.look, source, options.settings, largest_side);
        return fail(plan.error().message,
                    remedy ? concat(" (", remedy->flag(), ' ', remedy->value, " would do)") : "");
    }
    if (!options.allow_heavy)
        RETURN_IF_FAILED(
            refuse_if_heavy(fitted.look, workload_of(fitted, plan->moments.size(), own_source)));
    return plan;
}

}  // namespace

Result<std::unique_ptr<FileSink>> start_export(BatchRenderer& batch, Export job,
                                               ExportOptions options) {
    const auto [name, own_source] = std::pair(job.source.name, job.source.is_file);
    if (options.spares_foreign && is_foreign(job.out)) {
        RETURN_IF_FAILED(options.inputs->protect_from(job.out));
        return fail(quote_path(job.out),
                    ": this would be overwritten, and Afterglow did not write it; choose another "
                    "folder, or give --overwrite");
    }
    ExportSettings& settings = options.settings;
    TRY(Fitted fitted,
        about(name, batch.fit({.document = std::move(job.source.document),
                               .assets = std::move(job.source.assets),
                               .plays_sheet = !settings.format->is_still()},
                              settings.longest_side.has_value(), options.allow_heavy, own_source)));
    if (const std::string lack = fitted.lack(); !lack.empty())
        warn(concat(quote_path(name), ": ", lack));
    if (const std::string remark = fitted.sheet_remark(); !remark.empty())
        warn(concat(quote_path(name), ": ", remark));
    if (const Overflow& cut = fitted.overflow; cut.padding > 0)
        warn(
            concat(quote_path(name), ": ", cut.describe(), "; give --frame-padding ", cut.padding));
    if (const Footage& source = fitted.assets.source;
        !fitted.look.scene && source && fitted.source_size != source.size()) {
        warn(concat(quote_path(name),
                    ": the picture is larger than the GPU's largest texture, so it was reduced to ",
                    format_size(fitted.source_size)));
    }
    settings.format = suited_format(settings.format, fitted.look, fitted.assets.source.motion());
    Renderer& renderer = batch.renderer();
    TRY(ExportPlan plan,
        about(name, plan_for(fitted, options, renderer.options().largest_side, own_source)));
    TRY(auto sink, FileSink::create(plan.file, fitted.assets.source.soundtrack().get(), job.out,
                                    options.inputs, batch.waker()));

    if (const Result<> added = plan.atlas ? sink->add_atlas(*plan.atlas) : Result<>(); !added)
        warn(concat("the sheet's JSON is not saved: ", added.error().message));
    std::optional<Progress> progress;
    if (!plan.file.format->is_still()) progress.emplace(plan.moments.size(), "frames");
    Exporter exporter(std::move(plan), std::move(fitted), Exporter::Source::released);
    while (true) {
        if (progress) progress->show(exporter.position());
        const auto step = [&] {
            const TimeLimit limit = batch.limit_time();
            return exporter.advance(renderer, *sink, 0);
        }();
        if (!step) RETURN_IF_FAILED(sink->ready());  // whose message names the output instead
        RETURN_IF_FAILED(about(name, step));
        if (step == Exporter::Progress::done) break;
        if (step == Exporter::Progress::waiting) batch.wait();
    }
    progress.reset();
    if (const std::string faults = exporter.faults(); !faults.empty())
        warn(concat(quote_path(name), ": ", replace_all(trim(faults), "\n", " ")));
    return sink;
}

Result<> finish_export(BatchRenderer& batch, FileSink& sink) {
    while (true) {
        TRY(const bool written, sink.ready());
        if (written && !sink.remark().empty()) warn(sink.remark());
        if (written) return {};
        batch.wait();
    }
}

}  // namespace afterglow
