// What the shell shows. Its State is the type of what describe_state() gives.

#include "app/drawing/advice.hpp"
#include "app/drawing/graphics.hpp"
#include "app/drawing/thumbnails.hpp"
#include "app/editing/slider_scale.hpp"
#include "console/machine.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "effect/text/text_value.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "look/spec.hpp"
#include "platform/web/described_param.hpp"
#include "platform/web/page.hpp"
#include "platform/web/stored_source.hpp"
#include "ui/timeline.hpp"

namespace afterglow {

enum class Origin { built_in, carried, preset };

JS_ENUM(Origin, built_in, carried, preset);

namespace {

using js::field;
using js::object;

std::string title_of(const Definition* effect) { return effect ? effect->title : ""; }

auto describe_field(const Layer& layer, const Value& value, size_t index) {
    const Param& param = layer.definition->params[index];
    const auto* number = param.is_numeric() ? std::get_if<double>(&value) : nullptr;
    const Palette colors =
        param.type == Type::palette
            ? colors_of(session(), graphics().preview, session().editor.selection(), index)
            : Palette();
    return object(
        field<"param">(describe_param(param)),
        // As it is typed: a text plainly, and anything else as in a link, with any keyframes.
        field<"track">(param.type == Type::text ? plain_text(format_value(value))
                                                : format_track(layer.tracks[index])),
        field<"value">(number ? display_number(param, *number)
                              : format_value(value)),  // at the playhead
        field<"position">(number ? slider_position(param, *number) : 0),
        field<"colors">(format_palette(colors)),
        field<"changed">(layer.tracks[index] != Track{{param.initial}}),
        field<"mixing">(index >= layer.definition->own_params().size()));
}

auto describe_selection() {
    const auto layer = session().layer(session().editor.selection());
    const Settings settings = layer ? evaluate(*layer, session().phase()) : Settings();
    std::vector<size_t> shown;
    for (size_t i = 0; i < settings.values.size(); ++i) {
        if (settings.meets(layer->definition->params[i].when)) shown.push_back(i);
    }
    const ConsoleNotes* const console = page().workspace.selected_console();
    return object(
        field<"layer">(session().editor.selection()),
        field<"id">(layer ? layer->definition->id : ""),
        field<"title">(layer ? layer->definition->title : "Picture"),
        field<"fields">(js::list(
            shown, [&](size_t i) { return describe_field(*layer, settings.values[i], i); })),
        // What a console effect has used, and any faults that it has found.
        field<"status">(
            console ? replace_all(console->faults_text + describe_use(*console), "\n", " ") : ""));
}

auto describe_effect(const Layer& effect) {
    const Definition& definition = *effect.definition;
    return object(field<"id">(definition.id), field<"title">(definition.title),
                  field<"off">(effect.off), field<"skipped">(is_skipped(session().look(), effect)),
                  field<"code">(concat(definition.hash)),
                  field<"origin">(definition.role(Role::preset) ? Origin::preset
                                  : definition.packed.empty()   ? Origin::built_in
                                                                : Origin::carried),
                  field<"makesBlocks">(definition.role(Role::blocks) != nullptr));
}

auto describe_result(const Frame& frame) {
    const Census census = graphics().preview.census().value_or(Census());
    return object(field<"width">(frame.result.size().width),
                  field<"height">(frame.result.size().height), field<"colors">(census.colors),
                  field<"leavesPalette">(title_of(census.leaves_palette.get())),
                  field<"tooFine">(title_of(too_fine_to_see(frame, session().view.zoom()))));
}

auto describe_sharing() {
    const Sharing& sharing = session().sharing;
    const Look sent = session().sent_look();
    const std::string link = format_link(sent);
    const auto last_of = [](const Look& look, size_t count) {
        return count > 0 ? look.effects[count - 1].definition->title : "";
    };
    const auto name_of_file = [](const AssetUse& use) {
        const std::string& title = use.layer->definition->title;
        return use.param->type == Type::preset ? title : concat(title, "'s ", use.param->name);
    };
    std::vector<AssetUse> too_large;
    std::vector<AssetUse> kept_back;
    for (const AssetUse& use : hashed_assets(sent)) {
        const auto agreed = sharing.second_pictures.find(use.name);
        if (agreed == sharing.second_pictures.end())
            (use.param->is_private ? kept_back : too_large).push_back(use);
        else if (*agreed->second)
            too_large.push_back(use);
    }
    return object(
        field<"link">(link),  // unlike the address's, it may hold the user's picture
        field<"tooLong">(link.size() > limits::link_bytes), field<"wanted">(sharing.wanted),
        field<"travels">(!sent.picture.empty()), field<"reduced">(sent.picture_stretch.has_value()),
        field<"appliedUpTo">(last_of(sent, sent.picture.empty() ? 0 : sharing.packed.applied)),
        // The last effect with a region that may be hiding something, and whether that may show.
        field<"hiddenBy">(last_of(session().look(), hiding_length(session().look()))),
        field<"reveals">(sharing.reveals), field<"whyItStays">(why_picture_stays(session())),
        field<"leftOut">(js::list(too_large, name_of_file)),
        // The private pictures of effects, and those of them that have not been agreed to.
        field<"seconds">(js::list(private_pictures(session().editor.look()), name_of_file)),
        field<"keptBack">(js::list(kept_back, name_of_file)));
}

auto describe_sheet() {
    const Look& look = session().look();
    const bool is_decided = look.sheet || session().source().atlas.json || look.scene;
    const auto& guess = session().guessed_grid();
    const Overflow& overflow = session().fitted().overflow;
    return object(
        field<"cut">(!look.scene && session().assets().source.sheet()),
        // The frame size of a picture that looks like a sheet, and is not yet cut as one.
        field<"guess">(guess && !is_decided ? concat(guess->frame.width, " × ", guess->frame.height)
                                            : ""),
        field<"fault">(session().fitted().fault),
        field<"remark">(session().fitted().sheet_remark()),
        // The frames that the look outgrows, and the room that it needs.
        field<"cutOff">(overflow.padding > 0 ? overflow.describe() : ""),
        field<"padding">(overflow.padding));
}

/// The files for a real machine that the stack can give.
auto describe_programs(const Look& look) {
    const auto last = std::find_if(look.effects.rbegin(), look.effects.rend(),
                                   [](const Layer& effect) { return effect.plays(Role::console); });
    const Console* machine = nullptr;
    if (last != look.effects.rend()) {
        const size_t param = last->definition->role(Role::console)->params[console_machine];
        machine = *find_console(format_value(last->tracks[param][0].value));
    }
    return js::list(machine ? machine->programs : std::span<const ProgramFormat>(),
                    [&](const ProgramFormat& program) {
                        return object(field<"format">(export_format_named(program.ending)),
                                      field<"label">(program.title.empty()
                                                         ? concat("Save for the ", machine->title)
                                                         : std::string(program.title)));
                    });
}

/// Of a picture that has frames of its own.
auto describe_motion(const Footage& played) {
    const Motion& motion = played.motion();
    return object(field<"seconds">(motion.length_ms() / 1000.0),
                  field<"frames">(motion.ends_ms.size()), field<"plays">(motion.plays),
                  field<"sound">(played.soundtrack() != nullptr),
                  field<"tags">(js::list(session().assets().source.tags(), &Tag::name)));
}

/// It takes the session's notices.
auto describe_state() {
    Session& now = session();
    const Look& look = now.look();
    const Look address = now.address_look();
    const Source& source = now.source();
    const Frame* frame = graphics().preview.frame();
    const Footage played = now.assets().source.played();
    FileNames files;
    add_files({address, source}, files);
    return object(
        field<"link">(format_link(address)),
        field<"lookLink">(format_link(without_picture(address))),
        field<"source">(StoredSource::of(source)), field<"files">(js::list(files)),
        field<"settled">(page().workspace.settled()),
        field<"scene">(look.scene ? look.scene->definition->id : ""),
        field<"sceneTitle">(look.scene ? look.scene->definition->title : ""),
        // The source's name, unless that is the sample or could not be opened.
        field<"picture">(now.assets().source || now.loading() ? source.name : ""),
        field<"pictureCameInLink">(source.came_in_link()),
        field<"thumbnails">(concat(thumbnail_signature(now))),  // changes when they are out of date
        field<"stack">(js::list(look.effects, describe_effect)),
        field<"barred">(js::list(now.barred(), [](uint64_t code) { return concat(code); })),
        field<"selection">(describe_selection()),
        field<"result">(frame ? std::optional(describe_result(*frame)) : std::nullopt),
        field<"canUndo">(now.editor.can_undo()), field<"canRedo">(now.editor.can_redo()),
        field<"moves">(now.anything_moves()), field<"playing">(now.playback.playing()),
        field<"loop">(look.loop_length()), field<"scale">(look.scale.value_or(0)),
        field<"output">(look.output ? std::optional(look.output->size) : std::nullopt),
        field<"outputContains">(look.output && look.output->contains),
        field<"timelineHeight">(timeline_height(look)), field<"zoom">(now.view.zoom()),
        field<"fitted">(now.view.fitted()), field<"split">(now.view.split.has_value()),
        field<"keepPixels">(look.keep_pixels),
        field<"pixelArt">(!look.scene && now.picture_is_pixel_art()),
        field<"sharing">(describe_sharing()), field<"sheet">(describe_sheet()),
        field<"programs">(describe_programs(look)),
        field<"motion">(played.motion().ends_ms.empty() ? std::nullopt
                                                        : std::optional(describe_motion(played))),
        // Why the link that was last opened waits for the user's word.
        field<"heldLink">(now.held_link() ? now.held_link()->cause : ""),
        field<"notices">(std::exchange(now.notices, {})));
}

/// Changes whenever describe_state() would, and is much cheaper.
uint64_t state_signature(const Session& session, Workspace& workspace) {
    const Preview& preview = workspace.graphics().preview;
    const Frame* frame = preview.frame();
    Signature signature;
    signature.add(session.revision()).add(session.editor.selection());
    signature.add(timeline_height(session.look()));
    signature.add(session.editor.can_undo()).add(workspace.settled());
    signature.add(session.playback.playing()).add(session.playback.chosen_time().value_or(-1));
    signature.add(session.view.zoom())
        .add(session.view.fitted())
        .add(session.view.split.has_value());
    signature.add(session.sharing.wanted)
        .add(session.sharing.reveals)
        .add(session.sharing.packed.signature);
    signature.add(thumbnail_signature(session)).add(preview.census().value_or(Census{}).colors);
    return signature.add(frame ? format_size(frame->result.size()) : "").value();
}

/// Nothing if it has not changed since the last call.
auto changed_state() {
    static uint64_t shown = 0;
    const uint64_t signature = state_signature(session(), page().workspace);
    const bool same = std::exchange(shown, signature) == signature && session().notices.empty();
    return same ? std::nullopt : std::optional(describe_state());
}

}  // namespace

void add_state(const js::Api& api) {
    js::define_type("SourceLayer", concat(source_layer));
    js::define_type("OutputLayer", concat(output_layer));
    api.add("changedState", changed_state);
    api.add("time", [] { return session().playback.time(); });
    api.add("effectSource place",
            [](int place) { return session().look().effects.at(place).definition->source; });
    api.add("landmarks", [] {
        js::Made<js::Foreign<"Record<string, Rect>">> places{js::val::object()};
        for (const auto& [name, rect] : page().workspace.landmarks())
            places.value.set(name, js::to_js(rect));
        return places;
    });
}

}  // namespace afterglow
