#include "platform/web/snapshot.hpp"

#include "image/blend.hpp"
#include "look/link.hpp"
#include "look/schedule.hpp"
#include "port/port.hpp"

namespace afterglow {
namespace {

js::val failure(const Error& error) { return js::to_js(Result<Parcel>(tl::unexpected(error))); }

}  // namespace

Snapshot::Snapshot(Session& session, Workspace& workspace, int scale, double loop)
    : session_(session),
      workspace_(workspace),
      look_(session.editor.look()),
      shared_(session.shared_look()),
      assets_(session.assets) {
    for (Look* look : {&look_, &shared_}) {
        if (scale >= 0) look->scale = scale > 0 ? std::optional(scale) : std::nullopt;
        if (loop > 0) look->loop = loop;
    }
}

js::val Snapshot::measure() const {
    Graphics& graphics = workspace_.graphics();
    const auto plan =
        make_plan(look_, graphics.preview.source_size(session_), 0, graphics.renderer.options());
    if (!plan) return failure(plan.error());
    return js::to_js(Parcel{
        {concat(plan->size.width), concat(plan->size.height), format_color(look_.background)}});
}

js::val Snapshot::schedule(double fps, const js::val& delays) const {
    const auto source_delays = emscripten::vecFromJSArray<int>(delays);
    const auto moments =
        source_delays.empty() ? schedule_loop(look_, fps) : schedule_source(look_, source_delays);
    if (!moments) return failure(moments.error());
    Parcel parcel;
    for (const auto& [time, delay_ms] : *moments) {
        parcel.words.push_back(concat(time));
        parcel.words.push_back(concat(delay_ms));
    }
    return js::to_js(parcel);
}

void Snapshot::set_picture(const js::val& pixels, bool next_frame) {
    assets_.source = make_picture(js::image_from(pixels));
    if (next_frame) return;
    assets_.first_frame = {};
    look_.scene.reset();
    shared_.scene.reset();
    shared_.picture.clear();
    shared_.picture_size.reset();
}

std::string Snapshot::link() const {
    Look whole = shared_;
    whole.time.reset();
    return format_link(whole);
}

void Snapshot::render(double time, bool opaque, const js::val& reply) {
    Look still = shared_;
    if (moves(look_)) still.time = time;
    workspace_.graphics().queue.request(
        look_, assets_, time,
        [reply, opaque, link = format_link(still)](const Result<const Frame*>& frame) {
            reply(js::to_js(frame.map([&](const Frame* done) {
                Image image = done->result.read();
                if (opaque) image = flatten(std::move(image), done->look.background);
                return Parcel{{link, format_palette(done->palette)}, std::move(image)};
            })));
        });
}

void Snapshot::prepare_port(const std::string& target, const std::string& address,
                            const js::val& reply) {
    Graphics& graphics = workspace_.graphics();
    const Frame* shown = graphics.preview.frame();
    if (!shown) return void(reply(failure({"nothing has been drawn yet"})));
    const PortReference reference =
        port_reference(target, shown->look, assets_, shown->source.read());
    const std::vector<std::string> words = {target, format_link(reference.look),
                                            concat(shown->time), address + link()};
    graphics.queue.request(reference.look, reference.assets, shown->time,
                           [=](const Result<const Frame*>& frame) {
                               if (!frame) return void(reply(failure(frame.error())));
                               js::val parcels = js::val::array();
                               const auto add = [&](const Parcel& parcel) {
                                   parcels.call<void>("push", js::to_js(parcel));
                               };
                               add({words, (*frame)->result.read()});
                               add({{}, *reference.assets.source.image});
                               for (const AssetUse& use : hashed_assets(reference.look)) {
                                   const auto file = reference.assets.files.find(use.name);
                                   if (file != reference.assets.files.end())
                                       add({{use.name}, *file->second.image});
                               }
                               reply(parcels);
                           });
}

}  // namespace afterglow
