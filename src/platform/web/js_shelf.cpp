#include "platform/web/js_shelf.hpp"

namespace afterglow {

void JsShelf::open(const std::string& file, std::optional<Type> type, Reply reply) {
    waiting_[++last_ticket_] = std::move(reply);
    host_.call<void>("fetch", last_ticket_, file, std::string(type ? name_of(*type) : "source"));
}

void JsShelf::open_preset(const std::string& file, PresetReply reply) {
    const int ticket = worker_.expect([reply = std::move(reply)](const Result<Parcel>& packed) {
        reply(packed.map([](const Parcel& parcel) { return unpack_preset(parcel.bytes); }));
    });
    host_.call<void>("fetchPreset", ticket, file);
}

void JsShelf::receive(int ticket, Result<Footage> footage) {
    if (auto entry = waiting_.extract(ticket)) entry.mapped()(std::move(footage));
}

Footage JsShelf::footage_of(Image first, const js::val& motion) {
    if (js::is_missing(motion)) return make_picture(std::move(first));
    Motion timing =
        motion_of(emscripten::vecFromJSArray<int>(motion["delays"]), motion["plays"].as<int>());
    timing.live = timing.ends_ms.empty();
    for (const js::val& tag : emscripten::vecFromJSArray<js::val>(motion["tags"])) {
        timing.tags.push_back({tag["name"].as<std::string>(),
                               emscripten::vecFromJSArray<int>(tag["frames"]),
                               tag["plays"].as<int>()});
    }
    const std::shared_ptr<js::val> decoder(new js::val(motion), [](const js::val* open) {
        open->call<void>("close");
        delete open;
    });
    const js::val sound = motion["sound"];
    return {make_picture(std::move(first)), std::move(timing),
            [this, decoder](int index, const Footage::Reply& reply) {
                const int ticket = worker_.expect([reply](Result<Parcel> frame) {
                    reply(std::move(frame).map(
                        [](Parcel&& parcel) { return std::move(parcel.image); }));
                });
                host_.call<void>("decode", ticket, *decoder, index);
            },
            js::is_missing(sound) ? nullptr : std::make_shared<Soundtrack>(Soundtrack{sound})};
}

}  // namespace afterglow
