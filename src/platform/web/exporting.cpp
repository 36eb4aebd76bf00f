// The page's half of an export: planning it, and drawing its frames. A worker writes the file.

#include "app/drawing/graphics.hpp"
#include "app/editing/stack_edits.hpp"
#include "app/output/exporter.hpp"
#include "export/video_fitter.hpp"
#include "look/link.hpp"
#include "platform/web/page.hpp"
#include "sheet/atlas.hpp"

namespace afterglow {

/// The dialog's fields. What is left out follows the look and the source.
struct ExportChoices {
    const ExportFormat* format = nullptr;
    /// Of the file, for a sheet's JSON to give.
    std::optional<std::string> name;
    /// 0 is the source's size.
    std::optional<int> scale;
    /// An exact size, as a link has it.
    std::optional<std::string> output;
    std::optional<int> max_side;
    std::optional<double> fps;
    std::optional<int> plays;
    std::optional<int> padding;
    std::optional<int> extrude;
    std::optional<int> quality;
    std::optional<int64_t> max_bytes;
    std::optional<Shrink> shrink;
    std::optional<bool> mute;
};

struct ExportForecast {
    FileSpec file;
    /// How the look was fitted to its source. Some may be empty.
    std::vector<std::string> remarks;
    /// The text of a sheet's JSON or XML, or empty; and its file's ending.
    std::string atlas;
    std::string atlas_ending;
};

struct ExportRefusal {
    std::string error;
    std::optional<Remedy> remedy;
};

struct ShellSink {
    js::Callback<bool()> ready;
    js::Callback<void(ExportFrame)> add;
};

struct ExportStep {
    Exporter::Progress progress{};
    size_t position = 0;
    /// Seconds until a camera's next frame is due.
    double pause = 0;
};

JS_RECORD(ExportChoices, format, name, scale, output, max_side, fps, plays, padding, extrude,
          quality, max_bytes, shrink, mute);
JS_RECORD(ExportForecast, file, remarks, atlas, atlas_ending);
JS_ENUM(Remedy::Setting, scale, fps, max_side, end);
JS_RECORD(Remedy, setting, value);
JS_RECORD(ExportRefusal, error, remedy);
JS_RECORD(ShellSink, ready, add);
JS_ENUM(Exporter::Progress, waiting, advanced, done);
JS_RECORD(ExportStep, progress, position, pause);
JS_RECORD(VideoTry, size, bitrate, sound_bitrate);

namespace {

class SinkOfShell final : public FrameSink {
public:
    explicit SinkOfShell(ShellSink sink) : sink_(std::move(sink)) {}
    Result<bool> ready() override { return sink_.ready(); }
    void add(ExportFrame frame) override { sink_.add(frame); }

private:
    ShellSink sink_;
};

/// The look and its assets as they were when an export began, whatever is edited or opened
/// meanwhile.
struct ExportState {
    FitRequest request = session().export_request();
    /// The document that a batch's pictures are opened into.
    Document first = request.document;
    LayerId selection = session().editor.selection();
    Fitter fitter = session().fitter;
    std::optional<Surveyor> surveyor;
    Result<> fault;
    std::optional<VideoFitter> video;
    std::optional<Exporter> exporter;
};

using Snapshot = js::Handle<"SnapshotHandle", ExportState>;

ExportSettings settings_from(const ExportChoices& choices, TimeRange cut) {
    const auto gap = [](std::optional<int> pixels) {
        return std::clamp(pixels.value_or(0), 0, limits::sheet_gap);
    };
    return {.format = choices.format,
            .fps = choices.fps,
            .start = cut.start,
            .end = cut.end,
            .plays = choices.plays,
            .packing = {.padding = gap(choices.padding), .extrusion = gap(choices.extrude)},
            .longest_side = choices.max_side,
            .quality = choices.quality,
            .most_bytes = choices.max_bytes,
            .mute = choices.mute == true,
            .shrink = choices.shrink.value_or(Shrink::either)};
}

/// Nothing while the look is being measured: ask again once the worker has replied. With `starts`,
/// it also gets ready to make that file.
std::optional<std::variant<ExportForecast, ExportRefusal>> forecast(Snapshot snapshot,
                                                                    const ExportChoices& choices,
                                                                    bool starts) {
    if (!snapshot->fault) return ExportRefusal{snapshot->fault.error().message};
    FitRequest request = snapshot->request;
    auto& [chosen, own] = request.document;
    if (choices.scale) {
        chosen.scale = choices.scale > 0 ? choices.scale : std::nullopt;
        chosen.output.reset();
    }
    if (const Result<> set =
            choices.output ? set_output(chosen, "output", *choices.output) : Result<>();
        !set)
        return ExportRefusal{set.error().message};
    const ExportSettings wanted = settings_from(choices, chosen.scene ? TimeRange{} : own.cut);
    request.plays_sheet = !wanted.format->is_still();
    if (!snapshot->surveyor) snapshot->surveyor.emplace(graphics().renderer);
    auto step = snapshot->surveyor->fit(request, snapshot->fitter);
    if (!step) return ExportRefusal{step.error().message};
    if (!*step) return {};
    Fitted& fitted = **step;
    if (!fitted.fault.empty()) return ExportRefusal{fitted.fault};
    if (fitted.look.scale != chosen.scale && choices.scale)
        return ExportRefusal{fitted.too_large,
                             Remedy{Remedy::Setting::scale, double(*fitted.look.scale)}};
    const SourceFacts source = source_facts(fitted);
    auto plan = plan_export(fitted.look, source, wanted, request.largest_side);
    if (!plan)
        return ExportRefusal{plan.error().message,
                             find_remedy(fitted.look, source, wanted, request.largest_side)};
    ExportForecast result{plan->file, {fitted.lack(), describe_lowering(chosen, fitted.look)}};
    if (plan->atlas && choices.name) {
        const auto [ending, text] = write_atlas(*plan->atlas, *choices.name);
        result.atlas = text;
        result.atlas_ending = ending;
    }
    if (starts) {
        snapshot->video.reset();
        snapshot->exporter.emplace(std::move(*plan), std::move(fitted));
    }
    return result;
}

Result<ExportStep> advance_export(Snapshot snapshot, const ShellSink& shell, double now) {
    SinkOfShell sink(shell);
    Exporter& exporter = *snapshot->exporter;
    TRY(const Exporter::Progress progress, exporter.advance(graphics().renderer, sink, now));
    return ExportStep{progress, exporter.position(), exporter.pause(now)};
}

/// For a video of so many bytes: what it has given up, if it fits; or else how to encode it again.
Result<std::variant<std::string, VideoTry>> fit_video(Snapshot snapshot, int64_t bytes) {
    const FileSpec& file = snapshot->exporter->file();
    if (!snapshot->video) snapshot->video.emplace(file);
    if (bytes <= file.most_bytes.value_or(bytes)) return snapshot->video->remark(bytes);
    return snapshot->video->next(bytes);
}

/// Puts the user's look on another picture, for a batch. It takes the image.
void set_batch_picture(Snapshot snapshot, HeapImage image) {
    FitRequest& request = snapshot->request;
    request.assets.source = make_picture(std::move(*image.take()));
    request.document = with_source(snapshot->first, {}, request.assets.source);
    if (Look& look = request.document.look; !moves(look)) look.time.reset();
}

/// Gives the look a palette as if it had been dropped.
void set_variant_palette(Snapshot snapshot, const std::string& colors) {
    const auto place = give_file(snapshot->request.document.look, snapshot->selection,
                                 Type::palette, colors, builtin_catalogue());
    if (!place) snapshot->fault = tl::unexpected(place.error());
}

}  // namespace

void add_exporting(const js::Api& api) {
    api.add("exportFormats", [] {
        return js::list(export_formats(), [](const ExportFormat& format) { return &format; });
    });
    api.add("takeSnapshot", [] { return Snapshot::to(std::make_unique<ExportState>()); });
    api.add("freeSnapshot snapshot", [](Snapshot snapshot) { snapshot.take(); });
    api.add("setBatchPicture snapshot image", set_batch_picture);
    api.add("setVariantPalette snapshot colors", set_variant_palette);
    api.add("planExport snapshot choices starts", forecast);
    api.add("advanceExport snapshot sink seconds", advance_export);
    api.add("fitVideo snapshot bytes", fit_video);
    api.add("soundtrack snapshot", [](Snapshot snapshot) {
        const SharedSoundtrack& sound = snapshot->request.assets.source.soundtrack();
        return sound ? std::optional(sound->object) : std::nullopt;
    });
    api.add("loseExportContext snapshot", [](Snapshot snapshot) {
        snapshot->surveyor.reset();
        if (snapshot->exporter) snapshot->exporter->lose_context();
    });
}

}  // namespace afterglow
