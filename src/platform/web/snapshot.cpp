#include "platform/web/snapshot.hpp"

#include "app/stack_edits.hpp"
#include "platform/js/export_file.hpp"
#include "platform/web/js_shelf.hpp"
#include "sheet/atlas.hpp"
#include "work/slicing.hpp"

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

}  // namespace

Snapshot::Snapshot(const Session& session, Workspace& workspace)
    : workspace_(workspace),
      largest_side_(session.largest_side()),
      look_(session.shown_look()),
      chosen_(session.editor.look()),
      selection_(session.editor.selection()),
      assets_(session.assets()) {
    if (!session.sheet_fault().empty()) fault_ = fail(session.sheet_fault());
    chosen_.scene.reset();
    chosen_.size = Look().size;
    if (moves(chosen_)) chosen_.time = look_.time;
}

std::string Snapshot::set_picture(Image& image, const std::string& grid) {
    look_ = chosen_;
    const Footage whole = make_picture(std::exchange(image, {}));
    const Result<Footage> frames = slice(whole, look_.sheet);
    assets_.source = frames.value_or(whole);
    if (assets_.source.sheet()) suit_to_sheet(look_);
    fault_ = frames.map([](const Footage&) {});
    look_.found_grid = grid_on_frames(parse_art_grid(grid), assets_.source, largest_side_);
    return describe_missing_grid(look_);
}

void Snapshot::set_palette(const std::string& colors) {
    const auto place = give_file(look_, selection_, Type::palette, colors, builtin_catalogue());
    if (!place) fault_ = tl::unexpected(place.error());
}

js::val Snapshot::plan(const js::val& settings) const {
    std::optional<Exporter> unused;
    return prepare(settings, unused);
}

js::val Snapshot::start(const js::val& settings) { return prepare(settings, exporter_); }

js::val Snapshot::prepare(const js::val& settings, std::optional<Exporter>& exporter) const {
    if (!fault_) return js::to_js(fault_.error());
    Look look = look_;
    if (const auto scale = js::given<int>(settings["scale"]))
        look.scale = *scale > 0 ? scale : std::nullopt;
    look.loop = js::given<double>(settings["loop"]).value_or(look.loop);
    const ExportSettings wanted{
        .format = export_format_named(settings["format"].as<std::string>()).value(),
        .fps = js::given<double>(settings["fps"]),
        .start = js::given<double>(settings["start"]),
        .end = js::given<double>(settings["end"]),
        .plays = js::given<int>(settings["plays"]),
        .packing = {.padding = std::clamp(js::given<int>(settings["padding"]).value_or(0), 0,
                                          limits::sheet_gap),
                    .extrusion = std::clamp(js::given<int>(settings["extrude"]).value_or(0), 0,
                                            limits::sheet_gap)},
        .longest_side = js::given<int>(settings["max-side"]),
        .quality = js::given<int>(settings["quality"]),
        .most_bytes = js::given<double>(settings["max-size"]),
        .mute = settings["mute"].isTrue()};
    const SourceFacts source = source_facts(look, assets_.source, largest_side_);
    auto planned = plan_export(look, source, wanted, largest_side_);
    js::val reply = planned ? js::val::object() : js::to_js(planned.error());
    if (planned) {
        reply.set("file", js::to_js(planned->file));
        if (const js::val name = settings["name"]; planned->atlas && !js::is_missing(name))
            reply.set("atlas", write_atlas(*planned->atlas, name.as<std::string>()));
        exporter.emplace(std::move(*planned), std::move(look), assets_);
    } else if (const auto remedy = find_remedy(look, source, wanted, largest_side_)) {
        reply.set("remedy", js::val::object());
        reply["remedy"].set("setting", std::string(remedy->setting));
        reply["remedy"].set("value", remedy->value);
    }
    return reply;
}

js::val Snapshot::soundtrack() const {
    const SharedSoundtrack& sound = assets_.source.soundtrack();
    return sound ? sound->object : js::val::undefined();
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
    if (exporter_) exporter_->lose_context();
}

}  // namespace afterglow
