// What the shell can do to the document and to the view.

#include "app/drawing/advice.hpp"
#include "app/drawing/graphics.hpp"
#include "app/editing/code_edits.hpp"
#include "app/editing/slider_scale.hpp"
#include "app/editing/stack_edits.hpp"
#include "look/link.hpp"
#include "platform/web/page.hpp"
#include "platform/web/stored_source.hpp"
#include "ui/picture_panel.hpp"
#include "work/art_grid_text.hpp"

namespace afterglow {

/// The layer's id goes with its number, since the stack may have changed under a dialog.
struct ParamAddress {
    LayerId layer = 0;
    std::string id;
    std::string name;
};

JS_RECORD(ParamAddress, layer, id, name);
JS_RECORD(TimeRange, start, end);
JS_RECORD(Point, x, y);
JS_ENUM(Fade, in, out, there_and_back);

namespace {

using Text = const std::string&;

Editor& editor() { return session().editor; }
bool is_in_stack(int place) { return place >= 0 && place < std::ssize(editor().look().effects); }

/// `change` is given the parameter and its place among its layer's.
Result<> with_param(const ParamAddress& address,
                    const std::function<Result<>(const Param&, size_t)>& change) {
    const auto layer = editor().layer(address.layer);
    const auto index = layer ? layer->definition->find_param(address.name) : std::nullopt;
    if (!index || layer->definition->id != address.id)
        return fail("That effect is no longer there");
    return change(layer->definition->params[*index], *index);
}

void add_document_commands(const js::Api& api) {
    api.add("openLink link", [](Text link) { session().open_link(link); });
    api.add("returnTo link source atlasJson", [](Text link, const StoredSource& source, Text json) {
        session().open_link(link, source.with_atlas(json));
    });
    api.add("adoptLink link", [](Text link) { session().adopt_link(link); });
    api.add("restoreLook link file",
            [](Text link, Text file) { session().restore_look(link, file); });
    api.add("openHeldLink", [] { session().open_held_link(); });
    api.add("forget", [] { session().forget(); });
    api.add("undo", [] { editor().undo(); });
    api.add("redo", [] { editor().redo(); });
    api.add("forgetHistory", [] { editor().forget(); });
    api.add("endGesture", [] { editor().end_gesture(); });
    api.add("select layer", [](LayerId layer) { editor().select(layer); });
    api.add("includePicture wanted", [](bool wanted) { session().sharing.wanted = wanted; });
    api.add("includeSecondPictures wanted",
            [](bool wanted) { session().send_second_pictures(wanted); });
    api.add("revealPicture reveals", [](bool reveals) { session().sharing.reveals = reveals; });
    api.add("setLoop seconds", [](double seconds) {
        Look look = editor().look();
        return set_output(look, "loop", concat(seconds)).map([&] {
            editor().commit(std::move(look), "loop");
        });
    });
}

void add_source_commands(const js::Api& api) {
    api.add("chooseScene id",
            [](Text id) { session().choose_scene(session().catalogue.find_scene(id)); });
    api.add("useAtlas name json", [](Text name, Text json) {
        if (const Result<> used = session().use_atlas(json); !used)
            session().report(fail(quote(name), " was not used: ", used.error().message));
    });
    api.add("cutIntoFrames", [] { session().cut_into_frames(); });
    api.add("padFrames", [] { session().pad_frames(); });
    api.add("chooseTag name", [](Text name) { session().choose_tag(name); });
    api.add("cutClip range", [](TimeRange range) { session().cut_clip(range); });
    api.add("keepPixels keep", [](bool keep) { keep_pixels(editor(), keep); });
    api.add("useOriginalPixels grid", [](Text text) {
        const auto grid = parse_art_grid(text);
        return grid ? use_original_pixels(editor(), *grid, session().catalogue) : Result<>();
    });
}

void add_stack_commands(const js::Api& api) {
    api.add("addEffect id", [](Text id) {
        return add_effect(editor(), session().catalogue.find_effect(id), session().fitted());
    });
    api.add("addBlocks", [] {
        return usual_layer(Role::blocks, session().catalogue).and_then([](const Layer& blocks) {
            return add_effect(editor(), blocks.definition, session().fitted());
        });
    });
    api.add("addFade fade", [](Fade fade) { session().add_fade(fade); });
    api.add("addWrittenEffect packed",
            [](Text packed) { return add_written_effect(session(), graphics().renderer, packed); });
    api.add("useFile type value", [](Type type, Text value) {
        return use_file(editor(), type, value, session().catalogue);
    });
    api.add("bar code", [](Text code) { session().bar(std::strtoull(code.c_str(), nullptr, 10)); });
    api.add("removeEffect place", [](int place) {
        if (is_in_stack(place)) remove_effect(editor(), place);
    });
    api.add("bypassEffect place off", [](int place, bool off) {
        if (is_in_stack(place)) session().bypass(place, off);
    });
    api.add("moveEffect from to", [](int from, int to) {
        if (is_in_stack(from) && is_in_stack(to)) move_effect(editor(), from, to);
    });
    api.add("duplicateEffect place", [](int place) {
        return is_in_stack(place) ? duplicate_effect(editor(), place) : Result<>();
    });
    api.add("rewriteEffect place packed", [](int place, Text packed) {
        return is_in_stack(place) ? rewrite_effect(session(), graphics().renderer, place, packed)
                                  : Result<>();
    });
}

void add_param_commands(const js::Api& api) {
    api.add("setParam address text", [](const ParamAddress& at, Text text) {
        return with_param(at, [&](const Param&, size_t index) {
            return session().set_text(at.layer, index, text);
        });
    });
    api.add("dragParam address text", [](const ParamAddress& at, Text text) {
        return with_param(at, [&](const Param&, size_t index) {
            return session().set_text(at.layer, index, text, at.name);
        });
    });
    api.add("slideParam address position", [](const ParamAddress& at, double position) {
        return with_param(at, [&](const Param& param, size_t index) {
            session().set_value(at.layer, index, slider_value(param, position), at.name);
            return Result<>();
        });
    });
    api.add("resetParam address", [](const ParamAddress& at) {
        return with_param(at, [&](const Param& param, size_t index) {
            editor().set_track(at.layer, index, {{param.initial}});
            return Result<>();
        });
    });
    api.add("freezePalette address", [](const ParamAddress& at) {
        return with_param(at, [&](const Param&, size_t index) {
            const Palette colors = colors_of(session(), graphics().preview, at.layer, index);
            if (!colors.empty()) session().set_value(at.layer, index, format_palette(colors));
            return Result<>();
        });
    });
}

void add_view_commands(const js::Api& api) {
    api.add("fitView", [] { session().view.fit(); });
    api.add("showActualPixels", [] { session().view.zoom_to(1, session().view.area().center()); });
    api.add("stepZoom closer", [](bool closer) { session().view.zoom_step(closer); });
    api.add("pan by", [](Point by) { session().view.pan(by); });
    api.add("pinch factor at",
            [](double factor, Point at) { zoom_picture(session(), factor, at); });
    api.add("split shown",
            [](bool shown) { session().view.split = shown ? std::optional(0.5) : std::nullopt; });
    api.add("redraw", [] { graphics().preview.forget_results(); });
    api.add("play", [] { session().playback.play(); });
    api.add("pause", [] { session().playback.pause(); });
    api.add("hold", [] { session().playback.hold(); });
    api.add("seek phase", [](double phase) { session().seek(phase); });
}

}  // namespace

void add_commands(const js::Api& api) {
    for (const auto add : {add_document_commands, add_source_commands, add_stack_commands,
                           add_param_commands, add_view_commands})
        add(api);
}

}  // namespace afterglow
