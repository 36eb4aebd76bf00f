#include "platform/web/snapshot.hpp"

#include "app/stack_edits.hpp"
#include "look/link.hpp"
#include "platform/js/export_file.hpp"
#include "platform/web/js_shelf.hpp"
#include "sheet/atlas.hpp"

namespace afterglow {
namespace {

class JsSink final : public FrameSink {
public:
    explicit JsSink(js::val sink) : sink_(std::move(sink)) {}

    Result<bool> ready() override { return sink_.call<bool>("ready"); }
    void add(ExportFrame frame) override { sink_.call<void>("add", js::to_js(frame)); }

private:
    js::val sink_;
};

/// What the dialog has set for this file alone.
Result<> override_look(Look& look, const js::val& settings) {
    if (const auto scale = js::given<int>(settings["scale"])) {
        look.scale = *scale > 0 ? scale : std::nullopt;
        look.output.reset();
    }
    const js::val output = settings["output"];
    return js::is_missing(output) ? Result<>()
                                  : set_output(look, "output", output.as<std::string>());
}

ExportSettings settings_from(const js::val& settings, TimeRange cut) {
    const auto gap = [&](const char* name) {
        return std::clamp(js::given<int>(settings[name]).value_or(0), 0, limits::sheet_gap);
    };
    return {.format = export_format_named(settings["format"].as<std::string>()).value(),
            .fps = js::given<double>(settings["fps"]),
            .start = cut.start,
            .end = cut.end,
            .plays = js::given<int>(settings["plays"]),
            .packing = {.padding = gap("padding"), .extrusion = gap("extrude")},
            .longest_side = js::given<int>(settings["max-side"]),
            .quality = js::given<int>(settings["quality"]),
            .most_bytes = js::given<double>(settings["max-size"]),
            .mute = settings["mute"].isTrue(),
            .shrink = shrink_named(js::given<std::string>(settings["shrink"]).value_or(""))};
}

js::val refusal(const Error& error, const std::optional<Remedy>& remedy) {
    js::val reply = js::to_js(error);
    if (!remedy) return reply;
    reply.set("remedy", js::val::object());
    reply["remedy"].set("setting", std::string(remedy->setting));
    reply["remedy"].set("value", remedy->value);
    return reply;
}

}  // namespace

Snapshot::Snapshot(const Session& session, Workspace& workspace)
    : workspace_(workspace),
      request_(session.export_request()),
      first_(request_.document),
      selection_(session.editor.selection()),
      fitter_(session.fitter) {}

void Snapshot::set_picture(Image& image) {
    request_.assets.source = make_picture(std::exchange(image, {}));
    request_.document = with_source(first_, {}, request_.assets.source);
    if (Look& look = request_.document.look; !moves(look)) look.time.reset();
}

void Snapshot::set_palette(const std::string& colors) {
    const auto place =
        give_file(request_.document.look, selection_, Type::palette, colors, builtin_catalogue());
    if (!place) fault_ = tl::unexpected(place.error());
}

js::val Snapshot::plan(const js::val& settings) {
    std::optional<Exporter> unused;
    return prepare(settings, unused);
}

js::val Snapshot::start(const js::val& settings) {
    video_.reset();
    return prepare(settings, exporter_);
}

js::val Snapshot::prepare(const js::val& settings, std::optional<Exporter>& exporter) {
    if (!fault_) return js::to_js(fault_.error());
    FitRequest request = request_;
    const auto& [chosen, own] = request.document;
    if (const Result<> set = override_look(request.document.look, settings); !set)
        return js::to_js(set.error());
    const ExportSettings wanted = settings_from(settings, chosen.scene ? TimeRange{} : own.cut);
    request.plays_sheet = !is_still(wanted.format);

    if (!surveyor_) surveyor_.emplace(workspace_.graphics().renderer);
    auto step = surveyor_->fit(request, fitter_);
    if (!step) return js::to_js(step.error());
    if (!*step) return js::val::undefined();
    Fitted& fitted = **step;
    if (!fitted.fault.empty()) return js::to_js(Error{fitted.fault});
    if (fitted.look.scale != chosen.scale && !js::is_missing(settings["scale"]))
        return refusal({fitted.too_large}, Remedy{"scale", double(*fitted.look.scale)});

    const SourceFacts source = source_facts(fitted);
    auto planned = plan_export(fitted.look, source, wanted, request.largest_side);
    if (!planned)
        return refusal(planned.error(),
                       find_remedy(fitted.look, source, wanted, request.largest_side));
    js::val reply = js::val::object();
    reply.set("file", js::to_js(planned->file));
    reply.set("remarks", js::val::array(std::vector{fitted.missing_grid(),
                                                    describe_lowering(chosen, fitted.look)}));
    if (const js::val name = settings["name"]; planned->atlas && !js::is_missing(name)) {
        const auto [ending, text] = write_atlas(*planned->atlas, name.as<std::string>());
        reply.set("atlas", text);
        reply.set("atlasEnding", std::string(ending));
    }
    exporter.emplace(std::move(*planned), std::move(fitted));
    return reply;
}

js::val Snapshot::soundtrack() const {
    const SharedSoundtrack& sound = request_.assets.source.soundtrack();
    return sound ? sound->object : js::val::undefined();
}

js::val Snapshot::fit_video(double bytes) {
    const FileSpec& file = exporter_->file();
    if (!video_) video_.emplace(file);
    js::val reply = js::val::object();
    if (!file.most_bytes || bytes <= static_cast<double>(*file.most_bytes)) {
        reply.set("remark", video_->remark(static_cast<int64_t>(bytes)));
        return reply;
    }
    const Result<VideoTry> next = video_->next(static_cast<int64_t>(bytes));
    if (!next) return js::to_js(next.error());
    reply.set("width", next->size.width);
    reply.set("height", next->size.height);
    reply.set("bitrate", next->bitrate);
    reply.set("soundBitrate", next->sound_bitrate);
    return reply;
}

js::val Snapshot::advance(const js::val& sink, double now) {
    constexpr std::array names = {"waiting", "advanced", "done"};
    JsSink frames(sink);
    const auto progress = exporter_->advance(workspace_.graphics().renderer, frames, now);
    if (!progress) return js::to_js(progress.error());
    js::val step = js::val::object();
    step.set("progress", std::string(names.at(static_cast<size_t>(*progress))));
    step.set("position", static_cast<int>(exporter_->position()));
    step.set("pause", exporter_->pause(now));
    return step;
}

void Snapshot::lose_context() {
    surveyor_.reset();
    if (exporter_) exporter_->lose_context();
}

}  // namespace afterglow
