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
#include "platform/web/js_shelf.hpp"
#include "platform/web/port_request.hpp"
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
    explicit Page(const val& shell)
        : worker_(shell),
          shelf_(shell, worker_),
          session_(builtin_catalogue(), worker_, shelf_),
          workspace_(session_, host_of(shell, session_)) {}

    void show_panels(const val& regular_font, const val& bold_font) {
        workspace_.show_panels(js::bytes_from(regular_font), js::bytes_from(bold_font));
    }

    /// → the error's message, or "".
    std::string command(const val& words) {
        const auto done = run_command(session_, workspace_, js::words_from(words));
        return done ? "" : done.error().message;
    }

    void set_layout(const val& layout) {
        layout_ = {{layout["width"].as<int>(), layout["height"].as<int>()},
                   layout["pixelRatio"].as<double>(),
                   rect_from(layout["picture"]),
                   layout["margin"].as<double>(),
                   rect_from(layout["inspector"]),
                   rect_from(layout["timeline"]),
                   layout["statistics"].as<bool>(),
                   layout["handles"].as<bool>()};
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

    /// These three leave the image empty.
    void open_picture(Image& image, const val& motion, const std::string& file,
                      const std::string& name) {
        session_.open_picture({file, name}, shelf_.footage_of(std::exchange(image, {}), motion));
    }
    void add_file(Image& image, const std::string& file, const std::string& type) {
        session_.add_file(file, type == "lut" ? Type::lut : Type::picture,
                          make_picture(std::exchange(image, {})));
    }
    void deliver_file(int ticket, Image& image, const val& motion) {
        shelf_.receive(ticket, shelf_.footage_of(std::exchange(image, {}), motion));
    }
    void refuse_file(int ticket, const std::string& cause) { shelf_.receive(ticket, fail(cause)); }

    void use_preset(const std::string& file, const val& packed) {
        session_.use_preset(file, unpack_preset(js::bytes_from(packed)));
    }

    /// The file of an effect of the stack.
    [[nodiscard]] std::string effect_source(size_t index) const {
        return session_.look().effects[index].definition->source;
    }

    /// Those that undo or redo may need, with spaces between.
    [[nodiscard]] std::string files() const { return join(session_.editor.files(), " "); }

    /// A file of the look that is named by its hash only to keep the link short; or null.
    [[nodiscard]] val inline_file(const std::string& file) const {
        if (const AtlasFile& atlas = session_.source().atlas; atlas.json && atlas.file == file)
            return js::to_js(Bytes(atlas.json->begin(), atlas.json->end()));
        for (const std::string* name : asset_names(session_.editor.look())) {
            const Bytes bytes = is_inline_asset(*name) ? inline_asset_file(*name) : Bytes();
            if (hashed_asset_name(bytes) == file) return js::to_js(bytes);
        }
        return val::null();
    }

    /// The picture's file as it is in the link that is sent.
    [[nodiscard]] val travelling_file() const {
        const std::string name = session_.sent_look().picture;
        return is_inline_asset(name) ? js::to_js(inline_asset_file(name)) : val::null();
    }

    [[nodiscard]] bool brings_picture(const std::string& link) const {
        return !parse_link(link, session_.catalogue).value_or(ParsedLink{}).look.picture.empty();
    }

    [[nodiscard]] bool brings_code(const std::string& link) const {
        return first_carried(parse_link(link, session_.catalogue).value_or(ParsedLink{}).look);
    }

    std::unique_ptr<Snapshot> snapshot() {
        return std::make_unique<Snapshot>(session_, workspace_);
    }

    void prepare_port(const val& order, const val& reply) {
        request_port(session_, workspace_.graphics(), order, reply);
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
        const Look linked =
            session_.runnable(parse_link(link, session_.catalogue).value_or(ParsedLink{}).look);
        const Look scene{.scene = linked.scene, .size = size};
        const Assets assets{own_scene ? Picture{} : small_, session_.assets().files};
        graphics.queue.draw(own_scene
                                ? thumbnail_of(scene, assets)
                                : thumbnail_request(linked, assets, size, layout_.pixel_ratio),
                            [reply](const Result<const Frame*>& frame) {
                                reply(js::to_js(frame.map([](const Frame* done) {
                                    return Parcel{.image = done->result.read()};
                                })));
                            });
    }

    /// An effect's or a scene's source, and for each of its tables a parcel with its name: those of
    /// the stack's layer at `place`, or else of its example. Nothing while the worker is making
    /// one.
    val explain(const std::string& id, size_t place) {
        const SharedDefinition effect = session_.catalogue.find_effect(id);
        const SharedDefinition definition = effect ? effect : session_.catalogue.find_scene(id);
        val parcels = val::array();
        parcels.call<void>("push", js::to_js(Parcel{{source_json(*definition)}}));
        Graphics& graphics = workspace_.graphics();
        // Only a frame has the colours of an "auto" palette.
        const Frame* frame = graphics.preview.frame();
        const bool is_drawn = frame && place < frame->look.effects.size() &&
                              frame->look.effects[place].definition == definition &&
                              !frame->look.effects[place].off;
        const Settings settings = is_drawn ? evaluate(frame->look.effects[place], session_.phase())
                                           : evaluate(example_layer(definition), 0);
        for (const auto& [name, future] :
             tables_of(settings, session_.assets(), graphics.renderer.tables())) {
            if (!*future) return val::null();
            if (!**future || !***future) continue;
            parcels.call<void>("push", js::to_js(Parcel{{name}, *(**future)->image}));
        }
        return parcels;
    }

private:
    JsWorker worker_;
    JsShelf shelf_;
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
        .function("setPicture", &Snapshot::set_picture)
        .function("soundtrack", &Snapshot::soundtrack)
        .function("fitVideo", &Snapshot::fit_video)
        .function("setPalette", &Snapshot::set_palette)
        .function("plan", &Snapshot::plan)
        .function("start", &Snapshot::start)
        .function("advance", &Snapshot::advance)
        .function("loseContext", &Snapshot::lose_context);

    emscripten::class_<Page>("Page")
        .constructor<const val&>()
        .function("showPanels", &Page::show_panels)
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
        .function("addFile", &Page::add_file)
        .function("deliverFile", &Page::deliver_file)
        .function("refuseFile", &Page::refuse_file)
        .function("usePreset", &Page::use_preset)
        .function("effectSource", &Page::effect_source)
        .function("files", &Page::files)
        .function("inlineFile", &Page::inline_file)
        .function("travellingFile", &Page::travelling_file)
        .function("bringsPicture", &Page::brings_picture)
        .function("bringsCode", &Page::brings_code)
        .function("preparePort", &Page::prepare_port)
        .function("snapshot", &Page::snapshot)
        .function("thumbnail", &Page::thumbnail)
        .function("explain", &Page::explain);
}

}  // namespace afterglow
