#include "platform/web/state.hpp"

#include "app/advice.hpp"
#include "app/json.hpp"
#include "app/slider_scale.hpp"
#include "app/stack_edits.hpp"
#include "app/thumbnails.hpp"
#include "console/machine.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "port/port.hpp"
#include "ui/timeline.hpp"

namespace afterglow {
namespace {

Json fields_json(const Session& session, const Preview& preview, const Layer& layer) {
    const Settings settings = evaluate(layer, session.phase());
    Json fields = Json::array();
    for (size_t i = 0; i < layer.tracks.size(); ++i) {
        const Param& param = layer.definition->params[i];
        if (!settings.meets(param.when)) continue;
        Json& field = fields.emplace_back(param_json(param));
        field["mixing"] = i >= layer.definition->own_params().size();
        field["heading"] = param.heading;
        field["track"] = format_track(layer.tracks[i]);
        field["value"] = format_value(settings.values[i]);
        field["changed"] = layer.tracks[i] != Track{{param.initial}};
        field["choiceTitles"] = Json::array();
        for (const std::string& choice : param.choices)
            field["choiceTitles"].push_back(label_of(choice));
        if (param.is_numeric()) {
            field["position"] = slider_position(param, std::get<double>(settings.values[i]));
            field["value"] = display_number(param, std::get<double>(settings.values[i]));
        }
        if (param.type == Type::palette) {
            field["colors"] =
                format_palette(colors_of(session, preview, session.editor.selection(), i));
        }
    }
    return fields;
}

Json selection_json(const Session& session, const Preview& preview) {
    const auto layer = session.layer(session.editor.selection());
    Json json;
    json["layer"] = session.editor.selection();
    json["id"] = layer ? layer->definition->id : "";
    json["title"] = layer ? layer->definition->title : "Picture";
    json["fields"] = layer ? fields_json(session, preview, *layer) : Json::array();
    return json;
}

Json result_json(const Session& session, const Preview& preview) {
    const Frame* frame = preview.frame();
    if (!frame) return {};
    const auto title = [](const Definition* effect) { return effect ? effect->title : ""; };
    const auto census = preview.census();
    Json json;
    json["width"] = frame->result.size().width;
    json["height"] = frame->result.size().height;
    json["colors"] = census ? census->colors : 0;
    json["leavesPalette"] = title(census ? census->leaves_palette.get() : nullptr);
    json["tooFine"] = title(too_fine_to_see(*frame, session.view.zoom()));
    return json;
}

Json sharing_json(const Session& session) {
    const Look sent = session.sent_look();
    const std::string link = format_link(sent);
    const size_t applied = sent.picture.empty() ? 0 : session.sharing.packed.applied;
    Json json;
    json["link"] = link;
    json["tooLong"] = link.size() > limits::link_bytes;
    json["wanted"] = session.sharing.wanted;
    const size_t hiding = hiding_length(session.look());
    json["hiddenBy"] = hiding > 0 ? session.look().effects[hiding - 1].definition->title : "";
    json["reveals"] = session.sharing.reveals;
    json["travels"] = !sent.picture.empty();
    json["reduced"] = sent.picture_stretch.has_value();
    json["appliedUpTo"] = applied > 0 ? sent.effects[applied - 1].definition->title : "";
    json["whyItStays"] = why_picture_stays(session);
    json["leftOut"] = Json::array();
    for (const AssetUse& use : hashed_assets(sent)) {
        const std::string& title = use.layer->definition->title;
        json["leftOut"].push_back(
            use.param->type == Type::preset ? title : concat(title, "'s ", use.param->name));
    }
    return json;
}

/// Of the user's picture, if it has frames of its own.
Json sheet_json(const Session& session) {
    const Look& look = session.look();
    const bool wanted = look.sheet || session.source().atlas.json;
    const auto& guess = session.guessed_grid();
    const Overflow& overflow = session.fitted().overflow;
    Json json;
    json["cut"] = !look.scene && session.assets().source.sheet();
    json["guess"] = guess && !wanted && !look.scene
                        ? concat(guess->frame.width, " × ", guess->frame.height)
                        : "";
    json["fault"] = session.fitted().fault;
    json["remark"] = session.fitted().sheet_remark();
    json["cutOff"] = overflow.padding > 0 ? overflow.describe() : "";
    json["padding"] = overflow.padding;
    return json;
}

/// The program that Export offers, if the stack has a console.
Json rom_json(const Look& look) {
    const auto last = std::find_if(look.effects.rbegin(), look.effects.rend(),
                                   [](const Layer& effect) { return effect.plays(Role::console); });
    if (last == look.effects.rend()) return {};
    const size_t param = last->definition->part(Role::console)->params[console_machine];
    const Console& machine = **find_console(format_value(last->tracks[param][0].value));
    Json json;
    json["title"] = machine.title;
    json["formats"].push_back(machine.ending);
    if (machine.id == ConsoleId::zx) json["formats"].push_back("scr");
    return json;
}

Json motion_json(const Session& session) {
    const Footage played = session.assets().source.played();
    const Motion& motion = played.motion();
    if (motion.ends_ms.empty()) return {};
    Json json;
    json["seconds"] = motion.length_ms() / 1000.0;
    json["frames"] = motion.ends_ms.size();
    json["plays"] = motion.plays;
    json["sound"] = played.soundtrack() != nullptr;
    json["tags"] = Json::array();
    for (const Tag& tag : session.assets().source.tags()) json["tags"].push_back(tag.name);
    return json;
}

}  // namespace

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

std::string state_json(Session& session, Workspace& workspace) {
    const Preview& preview = workspace.graphics().preview;
    const Look& look = session.look();
    const Look address = session.address_look();
    const Source& source = session.source();
    Json json;
    json["link"] = format_link(address);
    json["lookLink"] = format_link(without_picture(address));
    json["source"]["file"] = source.file;
    json["source"]["name"] = source.name;
    json["source"]["keepsPixels"] = source.keeps_pixels;
    json["source"]["start"] = source.cut.start ? concat(*source.cut.start) : "";
    json["source"]["end"] = source.cut.end ? concat(*source.cut.end) : "";
    json["source"]["tag"] = source.tag;
    json["source"]["atlas"] = source.atlas.file;
    FileNames files;
    add_files({address, source}, files);
    json["files"] = Json::array();
    for (const std::string& file : files) json["files"].push_back(file);
    json["settled"] = workspace.settled();
    json["scene"] = look.scene ? look.scene->definition->id : "";
    json["sceneTitle"] = look.scene ? look.scene->definition->title : "";
    json["picture"] = session.assets().source || session.loading() ? source.name : "";
    json["pictureCameInLink"] = source.came_in_link();
    json["thumbnails"] = concat(thumbnail_signature(session));
    json["stack"] = Json::array();
    for (const Layer& effect : look.effects) {
        Json& entry = json["stack"].emplace_back();
        entry["id"] = effect.definition->id;
        entry["title"] = effect.definition->title;
        entry["off"] = effect.off;
        entry["rests"] = rests(look, effect);
        entry["code"] = concat(effect.definition->hash);
        entry["origin"] = effect.definition->part(Role::preset) ? "preset"
                          : effect.definition->packed.empty()   ? "built-in"
                                                                : "carried";
        entry["makesBlocks"] = effect.definition->part(Role::blocks) != nullptr;
    }
    json["barred"] = Json::array();
    for (const uint64_t code : session.barred()) json["barred"].push_back(concat(code));
    json["selection"] = selection_json(session, preview);
    json["result"] = result_json(session, preview);
    json["canUndo"] = session.editor.can_undo();
    json["canRedo"] = session.editor.can_redo();
    json["moves"] = session.anything_moves();
    json["playing"] = session.playback.playing();
    json["loop"] = look.loop_length();
    json["output"] = look.output ? format_size(look.output->size) : "";
    json["outputContains"] = look.output && look.output->contains;
    json["scale"] = look.scale.value_or(0);
    json["timelineHeight"] = timeline_height(look);
    json["zoom"] = session.view.zoom();
    json["fitted"] = session.view.fitted();
    json["split"] = session.view.split.has_value();
    json["keepPixels"] = look.keep_pixels;
    json["pixelArt"] = !look.scene && session.picture_is_pixel_art();
    json["sharing"] = sharing_json(session);
    json["motion"] = motion_json(session);
    json["rom"] = rom_json(look);
    const ConsoleNotes* const console = workspace.selected_console();
    json["selection"]["status"] =
        console ? replace_all(console->faults_text + describe_use(*console), "\n", " ") : "";
    json["sheet"] = sheet_json(session);
    json["heldLink"] = session.held_link() ? session.held_link()->cause : "";
    json["notices"] = Json::array();
    for (const std::string& notice : std::exchange(session.notices, {}))
        json["notices"].push_back(notice);
    return to_text(json);
}

std::string landmarks_json(const Landmarks& landmarks) {
    Json json = Json::object();
    for (const auto& [name, rect] : landmarks) {
        Json& entry = json[name];
        entry["x"] = rect.x;
        entry["y"] = rect.y;
        entry["width"] = rect.width;
        entry["height"] = rect.height;
    }
    return to_text(json);
}

std::string port_targets_json(const Session& session) {
    Json json;
    for (const PortTarget& target : port_targets()) {
        const auto possible = check_port(target.id, session.look());
        Json& entry = json.emplace_back();
        entry["id"] = target.id;
        entry["title"] = target.title;
        entry["summary"] = target.summary;
        entry["checked"] = target.checked;
        entry["refusal"] = possible ? "" : possible.error().message;
        entry["hasDemo"] = target.runs_shaders;
        entry["takesPalettes"] = target.runs_shaders && takes_palette(session.editor.look());
    }
    return to_text(json);
}

std::string source_json(const Definition& definition) {
    constexpr std::array kinds = {"space", "comment", "name", "number", "sign"};
    Json json;
    for (const Token& token : tokenize(definition.source)) {
        Json& pair = json.emplace_back();
        pair.push_back(kinds.at(static_cast<size_t>(token.kind)));
        pair.push_back(token.text);
    }
    return to_text(json);
}

}  // namespace afterglow
