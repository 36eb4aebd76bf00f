#include "platform/web/port_request.hpp"

#include "app/stack_edits.hpp"
#include "look/link.hpp"
#include "port/port.hpp"

namespace afterglow {

void prepare_port(const Session& session, Graphics& graphics, const std::string& target,
                  const std::string& address, const js::val& palettes, const js::val& reply) {
    const Frame* shown = graphics.preview.frame();
    if (!shown) return void(reply(js::to_js(Error{"nothing has been drawn yet"})));
    const PortReference reference =
        port_reference(target, target == tiles_target ? session.look() : shown->look,
                       session.assets(), shown->source.read());
    std::vector<std::string> words = {target, format_link(reference.look), concat(shown->time),
                                      address + link_for_file(session.look())};
    for (const js::val& palette : emscripten::vecFromJSArray<js::val>(palettes)) {
        const Result<Look> other = with_palette(reference.look, session.editor.selection(),
                                                palette["colors"].as<std::string>());
        if (!other) return void(reply(js::to_js(other.error())));
        words.insert(words.end(), {palette["name"].as<std::string>(), format_link(*other)});
    }
    graphics.queue.request(
        {reference.look, reference.assets, shown->time}, [=](const Result<const Frame*>& frame) {
            if (!frame) return void(reply(js::to_js(frame.error())));
            js::val parcels = js::val::array();
            const auto add = [&](const Parcel& parcel) {
                parcels.call<void>("push", js::to_js(parcel));
            };
            const auto& notes = (*frame)->notes.bytes;
            add({words, (*frame)->result.read(), notes ? *notes : Bytes()});
            add({{},
                 target == tiles_target ? Image({1, 1}) : *reference.assets.source.first().image});
            for (const AssetUse& use : hashed_assets(reference.look)) {
                const auto file = reference.assets.files.find(use.name);
                if (file != reference.assets.files.end()) add({{use.name}, *file->second.image});
            }
            reply(parcels);
        });
}

}  // namespace afterglow
