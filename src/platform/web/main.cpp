// The page's module. web/src/engine/native.ts declares what it exports.

#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

#include "app/catalogue_json.hpp"
#include "app/thumbnails.hpp"
#include "effect/asset_name.hpp"
#include "effect/pictures/sample.hpp"
#include "effect/search.hpp"
#include "look/link.hpp"
#include "platform/web/commands.hpp"
#include "platform/web/input.hpp"
#include "platform/web/js_worker.hpp"
#include "platform/web/snapshot.hpp"
#include "platform/web/state.hpp"

namespace afterglow {
namespace {

using js::val;

/// The longest parts of a first frame that need no GL.
void warm_up() {
    builtin_catalogue();
    sample_picture();
}

/// Takes over the WebGL2 context that the shell has made on the canvas.
void adopt_context(const std::string& canvas) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.enableExtensionsByDefault = false;
    emscripten_webgl_make_context_current(
        emscripten_webgl_create_context(canvas.c_str(), &attributes));
}

Host host_of(const val& shell, const Session& session) {
    const auto request = [&](const char* action) {
        return [action, shell, &session](LayerId id, size_t param) {
            const std::string name = session.editor.layer(id)->definition->params[param].name;
            shell.call<void>("request", std::string(action), name);
        };
    };
    return {request("type"), request("load"), request("save")};
}

Rect rect_from(const val& rect) {
    return {rect["x"].as<double>(), rect["y"].as<double>(), rect["width"].as<double>(),
            rect["height"].as<double>()};
}

class Page {
public:
    Page(const val& shell, const val& regular_font, const val& bold_font)
        : worker_(shell),
          session_(builtin_catalogue(), worker_),
          workspace_(session_, host_of(shell, session_), js::bytes_from(regular_font),
                     js::bytes_from(bold_font)) {}

    /// → the error's message, or "".
    std::string command(const val& words) {
        const auto done =
            run_command(session_, workspace_.graphics().preview, js::words_from(words));
        return done ? "" : done.error().message;
    }

    void set_layout(const val& layout) {
        layout_ = {{layout["width"].as<int>(), layout["height"].as<int>()},
                   layout["pixelRatio"].as<double>(),
                   rect_from(layout["picture"]),
                   layout["margin"].as<double>(),
                   rect_from(layout["inspector"]),
                   rect_from(layout["timeline"]),
                   layout["statistics"].as<bool>()};
    }

    bool draw(double now) { return workspace_.draw(layout_, now); }

    /// "" if nothing has changed since the last call.
    std::string state() {
        const uint64_t signature = state_signature(session_, workspace_);
        const bool same = std::exchange(shown_, signature) == signature && session_.notices.empty();
        return same ? "" : state_json(session_, workspace_);
    }

    [[nodiscard]] double time() const { return session_.playback.time(); }
    [[nodiscard]] std::string landmarks() const { return landmarks_json(workspace_.landmarks()); }
    [[nodiscard]] std::string port_targets() const { return port_targets_json(session_); }

    void receive(int ticket, const val& reply) {
        worker_.receive(ticket, reply);
        if (!lost_) workspace_.graphics().queue.advance();
    }

    void set_context_lost(bool lost) {
        lost_ = lost;
        workspace_.lose_context();
    }

    /// A `length` in seconds makes it a moving picture; a negative one, a camera.
    void open_picture(Image& image, const std::string& name, double length, bool as_source) {
        session_.set_picture(std::exchange(image, {}), name, length != 0);
        if (as_source) session_.show_picture(length);
    }

    void set_frame(const val& pixels) {
        session_.assets.source = make_picture(js::image_from(pixels));
    }

    void add_file(const std::string& name, const val& pixels) {
        if (is_hashed_asset(name))
            session_.assets.files[name] = make_picture(js::image_from(pixels));
    }

    std::unique_ptr<Snapshot> snapshot(int scale, double loop) {
        return std::make_unique<Snapshot>(session_, workspace_, scale, loop);
    }

    /// A link with a scene shows that scene; any other, its stack on the current source.
    void thumbnail(const std::string& link, bool own_scene, int width, int height,
                   const val& reply) {
        Graphics& graphics = workspace_.graphics();
        const Size size{width, height};
        const Frame* shown = graphics.preview.frame();
        if (const uint64_t wanted = thumbnail_signature(session_) + width;
            shown && wanted != small_.id) {
            small_ = {std::make_shared<Image>(thumbnail_source(graphics.viewer, *shown, size)),
                      wanted};
        }
        const Look linked = parse_link(link, session_.catalogue)->look;
        const Look look = own_scene ? Look{.scene = linked.scene, .size = size}
                                    : thumbnail_look(linked, size, layout_.pixel_ratio);
        graphics.queue.request(look, {own_scene ? Picture{} : small_}, thumbnail_time(look),
                               [reply](const Result<const Frame*>& frame) {
                                   reply(js::to_js(frame.map([](const Frame* done) {
                                       return Parcel{.image = done->result.read()};
                                   })));
                               });
    }

    /// An effect's or a scene's source, and for each of its default tables a parcel with its name.
    /// Nothing while the worker is still making one.
    val explain(const std::string& id) {
        const SharedDefinition effect = session_.catalogue.find_effect(id);
        const SharedDefinition definition = effect ? effect : session_.catalogue.find_scene(id);
        val parcels = val::array();
        parcels.call<void>("push", js::to_js(Parcel{{source_json(*definition)}}));
        for (const auto& [name, future] :
             example_tables(definition, workspace_.graphics().renderer.tables())) {
            if (!*future) return val::null();
            if (!**future || !***future) continue;
            parcels.call<void>("push", js::to_js(Parcel{{name}, *(**future)->image}));
        }
        return parcels;
    }

private:
    JsWorker worker_;
    Session session_;
    Workspace workspace_;
    Layout layout_;
    uint64_t shown_ = 0;
    bool lost_ = false;
    Picture small_;  ///< the thumbnails' source
};

std::unique_ptr<Image> unfilled_image(int width, int height) {
    return std::make_unique<Image>(Image::unfilled({width, height}));
}
val view_of_pixels(const Image& image) { return js::view_of(image.bytes()); }

std::string catalogue() { return catalogue_json(builtin_catalogue()); }
bool query_finds(const std::string& query, const std::string& names) { return finds(query, names); }

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
    using emscripten::function;
    function("warmUp", warm_up);
    function("adoptContext", adopt_context);
    function("catalogue", catalogue);
    function("finds", query_finds);
    bind_input();

    emscripten::class_<Image>("HeapImage")
        .constructor(unfilled_image)
        .function("width", &Image::width)
        .function("height", &Image::height)
        .function("bytes", view_of_pixels);

    emscripten::class_<Snapshot>("Snapshot")
        .function("measure", &Snapshot::measure)
        .function("schedule", &Snapshot::schedule)
        .function("setPicture", &Snapshot::set_picture)
        .function("render", &Snapshot::render)
        .function("link", &Snapshot::link)
        .function("preparePort", &Snapshot::prepare_port);

    emscripten::class_<Page>("Page")
        .constructor<const val&, const val&, const val&>()
        .function("command", &Page::command)
        .function("setLayout", &Page::set_layout)
        .function("draw", &Page::draw)
        .function("state", &Page::state)
        .function("time", &Page::time)
        .function("landmarks", &Page::landmarks)
        .function("portTargets", &Page::port_targets)
        .function("receive", &Page::receive)
        .function("setContextLost", &Page::set_context_lost)
        .function("openPicture", &Page::open_picture)
        .function("setFrame", &Page::set_frame)
        .function("addFile", &Page::add_file)
        .function("snapshot", &Page::snapshot)
        .function("thumbnail", &Page::thumbnail)
        .function("explain", &Page::explain);
}

}  // namespace afterglow
