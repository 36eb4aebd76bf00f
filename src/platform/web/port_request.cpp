#include "platform/web/port_request.hpp"

#include "look/link.hpp"
#include "port/port.hpp"

namespace afterglow {

void prepare_port(const Session& session, Graphics& graphics, const std::string& target,
                  const std::string& address, const js::val& reply) {
    const Frame* shown = graphics.preview.frame();
    if (!shown) return void(reply(js::to_js(Error{"nothing has been drawn yet"})));
    const PortReference reference =
        port_reference(target, target == tiles_target ? session.look() : shown->look,
                       session.assets(), shown->source.read());
    const std::vector<std::string> words = {target, format_link(reference.look),
                                            concat(shown->time),
                                            address + link_for_file(session.look())};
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
