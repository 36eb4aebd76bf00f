// A session with its graphics, a worker and a store that answer only when a test lets them.
#pragma once

#include "app/drawing/graphics.hpp"
#include "app/editing/stack_edits.hpp"
#include "effect/asset_name.hpp"
#include "look/link.hpp"
#include "support/held_worker.hpp"
#include "support/rendering.hpp"

namespace afterglow {

class MapShelf : public FileStore {
public:
    std::map<std::string, Footage> files;

    void open(const std::string& file, std::optional<Type> /*type*/, Reply reply) override {
        reply(files.contains(file) ? Result<Footage>(files[file]) : fail("there is no copy"));
    }

    std::map<std::string, Preset> presets;

    void open_preset(const std::string& file, PresetReply reply) override {
        reply(presets.contains(file) ? Result<Preset>(presets[file]) : fail("there is no copy"));
    }
};

/// Frame i is grey i, and shows for 100 ms.
inline Footage counting_footage(int frames, Size size = {4, 4}) {
    return footage_of(motion_of(std::vector(frames, 100)),
                      [size](int i) { return Image(size, rgb(0x010101 * i)); });
}

class Editing : public testing::Test {
protected:
    [[nodiscard]] std::string link() const { return format_link(session.address_look()); }
    [[nodiscard]] std::string sent_link() const { return format_link(session.sent_look()); }

    /// Returns the file's name on the store.
    std::string open(const Footage& footage) {
        std::string file = hashed_asset_name(bytes_of(concat(footage.first().id)));
        session.open_picture({file, "a.png"}, store.files[file] = footage);
        return file;
    }
    std::string open(Image image) { return open(make_picture(std::move(image))); }

    void add(std::string_view id, Size source = {4000, 3000}) {
        ok(add_effect(session.editor, catalogue.find_effect(id),
                      {.look = session.look(), .source_size = source}));
    }

    /// Runs frames until the look is drawn and the worker has nothing left to do.
    void settle() {
        do {
            session.tick(0);
            graphics.preview.update(session, 0);
            graphics.packer.update(session);
            graphics.queue.advance();
        } while (worker.reply_to_next() || !graphics.preview.settled(session) ||
                 graphics.preview.wants_update(session));
    }

    Image shown() {
        settle();
        return graphics.preview.frame()->result.read();
    }

    Renderer& makes_the_context = test_renderer();
    const Catalogue& catalogue = builtin_catalogue();
    HeldWorker worker;
    MapShelf store;
    Session session{catalogue, worker, store};
    Graphics graphics{session};
};

}  // namespace afterglow
