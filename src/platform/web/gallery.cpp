// The catalogue, its thumbnails, and "How it works".

#include "app/drawing/graphics.hpp"
#include "app/drawing/thumbnails.hpp"
#include "effect/search.hpp"
#include "look/spec.hpp"
#include "palette/builtin.hpp"
#include "platform/web/described_param.hpp"
#include "platform/web/page.hpp"

namespace afterglow {

JS_ENUM(TokenKind, space, comment, name, number, sign);
JS_RECORD(Token, kind, text);
JS_RECORD(NamedLook, id, title, category, link, also);

namespace {

using js::field;
using js::object;

auto describe_definition(const SharedDefinition& it) {
    return object(
        field<"id">(it->id), field<"title">(it->title), field<"summary">(it->summary),
        field<"also">(it->also), field<"about">(it->about),
        field<"example">(format_spec(example_layer(it))),
        field<"category">(it->is_scene ? "Live scenes" : categories.at(it->category).title),
        field<"takesPreset">(it->role(Role::preset) != nullptr),
        field<"params">(js::list(it->own_params(), describe_param)));
}

auto describe_catalogue() {
    const auto palette = [](const BuiltinPalette& it) {
        return object(field<"id">(it.id), field<"title">(it.title), field<"credit">(it.credit),
                      field<"also">(it.also), field<"colors">(format_palette(it.colors)));
    };
    const Catalogue& all = builtin_catalogue();
    return object(field<"effects">(js::list(all.effects, describe_definition)),
                  field<"scenes">(js::list(all.scenes, describe_definition)),
                  field<"looks">(all.looks),
                  field<"palettes">(js::list(builtin_palettes(), palette)));
}

/// The link's stack on the current source; or, with `own_scene`, its scene alone.
void draw_thumbnail(const std::string& link, bool own_scene, Size size,
                    const js::Callback<void(Result<Image>)>& reply) {
    static Picture small;
    const Frame* shown = graphics().preview.frame();
    if (const uint64_t wanted = thumbnail_signature(session()) + size.width;
        shown && wanted != small.id)
        small = {std::make_shared<Image>(thumbnail_source(graphics().viewer, *shown, size)),
                 wanted};
    const Look linked = session().runnable(look_in(link));
    const Assets assets{own_scene ? Picture{} : small, session().assets().files};
    graphics().queue.draw(
        own_scene ? thumbnail_of({.scene = linked.scene, .size = size}, assets)
                  : thumbnail_request(linked, assets, size, page().layout.pixel_ratio),
        [reply](const Result<const Frame*>& frame) {
            reply(frame.map([](const Frame* done) { return done->result.read(); }));
        });
}

SharedDefinition definition_named(const std::string& id) {
    const SharedDefinition effect = session().catalogue.find_effect(id);
    return effect ? effect : session().catalogue.find_scene(id);
}

/// Those of the stack's layer at `place`, or else of the effect's example. Nothing while the worker
/// is making one.
std::optional<std::vector<NamedImage>> tables_to_show(const std::string& id, size_t place) {
    const SharedDefinition definition = definition_named(id);
    // Only a frame has the colours of an "auto" palette.
    const Frame* frame = graphics().preview.frame();
    const bool is_drawn = frame && place < frame->look.effects.size() &&
                          frame->look.effects[place].definition == definition &&
                          !frame->look.effects[place].off;
    const Settings settings = is_drawn ? evaluate(frame->look.effects[place], session().phase())
                                       : evaluate(example_layer(definition), 0);
    std::vector<NamedImage> tables;
    for (const auto& [name, future] :
         tables_of(settings, session().assets(), graphics().renderer.tables())) {
        if (!*future) return {};
        if (**future && ***future) tables.push_back({name, (**future)->image});
    }
    return tables;
}

}  // namespace

void add_gallery(const js::Api& api) {
    api.add("catalogue", describe_catalogue);
    api.add("finds query names",
            [](const std::string& query, const std::string& names) { return finds(query, names); });
    api.add("thumbnail link ownScene size reply", draw_thumbnail);
    api.add("tokensOf id",
            [](const std::string& id) { return tokenize(definition_named(id)->source); });
    api.add("tablesOf id place", tables_to_show);
}

}  // namespace afterglow
