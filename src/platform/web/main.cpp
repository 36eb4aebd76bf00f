// Starting the page, drawing it, and the files that come and go.

#include <emscripten/html5_webgl.h>
#include "app/drawing/graphics.hpp"
#include "effect/asset_name.hpp"
#include "effect/pictures/sample.hpp"
#include "look/link.hpp"
#include "platform/web/page.hpp"

namespace afterglow {

JS_RECORD(ScreenLayout, screen, pixel_ratio, picture, margin, inspector, timeline, statistics,
          handles);

namespace {

std::optional<Page> the_page;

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

PlatformDialogs dialogs_of(const Shell& shell) {
    const auto request = [&](Request action) {
        return [action, ask = shell.request](LayerId id, size_t param) {
            ask(action, session().editor.layer(id)->definition->params[param].name);
        };
    };
    return {request(Request::type), request(Request::load), request(Request::save)};
}

/// Thumbnails and ports go on as soon as the shell has answered.
void go_on() {
    if (!page().context_is_lost) graphics().queue.advance();
}

template <class T, Tickets<T> ShellServices::* tickets>
void answer(int ticket, Result<T> reply) {
    (page().services.*tickets).answer(ticket, std::move(reply));
    go_on();
}

/// A file of the look that is named by its hash only to keep the link short.
std::optional<Bytes> inline_file(const std::string& file) {
    if (const AtlasFile& atlas = session().source().atlas; atlas.json && atlas.file == file)
        return Bytes(atlas.json->begin(), atlas.json->end());
    for (const std::string* name : asset_names(session().editor.look())) {
        Bytes bytes = is_inline_asset(*name) ? inline_asset_file(*name) : Bytes();
        if (hashed_asset_name(bytes) == file) return bytes;
    }
    return {};
}

/// The files of the user's pictures as they are in the link that is sent.
std::vector<Bytes> travelling_files() {
    std::vector<Bytes> files;
    const Look sent = session().sent_look();
    if (is_inline_asset(sent.picture)) files.push_back(inline_asset_file(sent.picture));
    for (const auto& [name, file] : session().sharing.second_pictures) {
        Bytes bytes = *file ? (*file)->value_or(Bytes()) : Bytes();
        const auto is_it = [packed = inline_asset_name(bytes)](const std::string* value) {
            return *value == packed;
        };
        if (std::ranges::any_of(asset_names(sent), is_it)) files.push_back(std::move(bytes));
    }
    return files;
}

void add_drawing(const js::Api& api) {
    api.add("warmUp", warm_up);
    api.add("adoptContext canvas", adopt_context);
    api.add("start shell", [](const Shell& shell) { the_page.emplace(shell); });
    api.add("showPanels regularFont boldFont", [](Bytes regular, Bytes bold) {
        page().workspace.show_panels(std::move(regular), std::move(bold));
    });
    api.add("setLayout layout", [](const ScreenLayout& layout) { page().layout = layout; });
    api.add("draw seconds", [](double now) { return page().workspace.draw(page().layout, now); });
    api.add("setContextLost lost", [](bool lost) {
        page().context_is_lost = lost;
        page().workspace.lose_context();
    });
    api.add("taskDone ticket reply", answer<Parcel, &ShellServices::tasks>);
    api.add("frameDecoded ticket frame", answer<Image, &ShellServices::frames>);
    api.add("presetOpened ticket packed", answer<Bytes, &ShellServices::presets>);
    api.add("remind", [] {
        page().services.awaits_reminder = false;
        go_on();
    });
}

/// Those that are given an image take it.
void add_page_files(const js::Api& api) {
    api.add("newImage size", [](Size size) {
        return HeapImage::to(std::make_unique<Image>(Image::unfilled(size)));
    });
    api.add("imageSize image", [](HeapImage image) { return image->size(); });
    api.add("imageBytes image",
            [](HeapImage image) { return js::Made<Bytes>{js::view_of(image->bytes())}; });
    api.add("freeImage image", [](HeapImage image) { image.take(); });
    api.add("openPicture image clip file name",
            [](HeapImage image, const std::optional<Clip>& clip, const std::string& file,
               const std::string& name) {
                session().open_picture({file, name}, page().services.footage_of(image, clip));
            });
    api.add("addFile image file type", [](HeapImage image, const std::string& file, Type type) {
        session().add_file(file, type, make_picture(std::move(*image.take())));
    });
    api.add("fileOpened ticket image clip",
            [](int ticket, HeapImage image, const std::optional<Clip>& clip) {
                page().services.files.answer(ticket, page().services.footage_of(image, clip));
            });
    api.add("fileRefused ticket cause", [](int ticket, const std::string& cause) {
        page().services.files.answer(ticket, fail(cause));
    });
    api.add("usePreset file packed", [](const std::string& file, const Bytes& packed) {
        session().use_preset(file, unpack_preset(packed));
    });
    api.add("filesInHistory", [] { return js::list(session().editor.files()); });
    api.add("inlineFile file", inline_file);
    api.add("travellingFiles", travelling_files);
    api.add("bringsPicture link",
            [](const std::string& link) { return !look_in(link).picture.empty(); });
    api.add("bringsCode link",
            [](const std::string& link) { return first_carried(look_in(link)) != nullptr; });
}

}  // namespace

Page::Page(const Shell& shell)
    : services(shell),
      session(builtin_catalogue(), services, services),
      workspace(session, dialogs_of(shell)) {}

Page& page() { return *the_page; }

Look look_in(const std::string& link) {
    return parse_link(link, session().catalogue).value_or(ParsedLink{}).look;
}

void js::define_module() {
    for (const auto add : {add_drawing, add_page_files, add_exporting, add_gallery, add_input,
                           add_porting, add_state})
        add(Api("Functions"));
    add_commands(Api("Commands"));
}

}  // namespace afterglow
