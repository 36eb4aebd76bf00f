#include "platform/web/port_request.hpp"

#include "app/port_job.hpp"
#include "app/stack_edits.hpp"
#include "look/link.hpp"

namespace afterglow {
namespace {

/// As platform/writer reads them.
js::val parcels_of(PortRequest request, LayerId selection, const js::val& order) {
    const auto& [look, assets] = request.reference;
    std::vector<std::string> words = {request.target, format_link(look), concat(request.time),
                                      request.link, order["live"].as<std::string>()};
    for (const js::val& palette : emscripten::vecFromJSArray<js::val>(order["palettes"])) {
        const Result<Look> other =
            with_palette(look, selection, palette["colors"].as<std::string>());
        if (!other) return js::to_js(other.error());
        words.insert(words.end(), {palette["name"].as<std::string>(), format_link(*other)});
    }
    js::val parcels = js::val::array();
    const auto add = [&](const Parcel& parcel) { parcels.call<void>("push", js::to_js(parcel)); };
    add({words, std::move(request.output), std::move(request.notes)});
    add({{}, request.target == tiles_target ? Image({1, 1}) : *assets.source.first().image});
    for (const auto& [name, file] : assets.files) add({{name}, *file.image});
    for (size_t place = 0; place < look.effects.size(); ++place) {
        if (const Picture& samples = look.effects[place].measured.samples)
            add({{concat(place)}, *samples.image});
    }
    return parcels;
}

}  // namespace

void request_port(const Session& session, Graphics& graphics, const js::val& order,
                  const js::val& reply) {
    prepare_port(
        graphics.queue,
        {order["target"].as<std::string>(), session.export_request(),
         order["includesPicture"].isTrue(), order["address"].as<std::string>()},
        [selection = session.editor.selection(), order, reply](Result<PortRequest> request) {
            reply(request ? parcels_of(std::move(*request), selection, order)
                          : js::to_js(request.error()));
        });
}

}  // namespace afterglow
