// `afterglow effects`: the catalogue, for people or as JSON.
#include <algorithm>

#include <cmath>
#include "look/spec.hpp"
#include "palette/builtin.hpp"
#include "platform/cli/commands.hpp"
#include "platform/cli/json.hpp"
#include "platform/files/effect_folder.hpp"
#include "platform/files/output_file.hpp"
#include "platform/files/preset_file.hpp"
#include "preset/outline.hpp"

namespace afterglow {
namespace {

std::string row(std::string_view name, std::string_view text) {
    constexpr size_t column = 20;
    return concat("  ", name, std::string(column - std::min(name.size(), column - 2), ' '), text,
                  '\n');
}

std::string describe_params(const Definition& definition) {
    std::string text = concat(definition.id, ": ", definition.summary, '\n');
    for (const Param& param : definition.own_params()) {
        text += concat(
            '\n', row(param.name, param.help),
            row("", concat(describe_range(param), "; default ", format_value(param.initial))));
    }
    return text;
}

std::string describe(const SharedDefinition& definition) {
    std::string text = describe_params(*definition);
    if (definition->mixing)
        text +=
            "\nIt also has an opacity, a blend mode and a region: `afterglow effects mixing`.\n";
    const std::string spec = format_spec(example_layer(definition));
    return concat(text, "\nExample:\n  afterglow render ",
                  definition->is_scene ? "scene:" : "photo.jpg --fx ", spec, " -o out.png\n");
}

std::string list_all(const Catalogue& catalogue) {
    std::string text;
    std::optional<size_t> category;
    for (const SharedDefinition& effect : catalogue.effects) {
        if (std::exchange(category, effect->category) != effect->category) {
            text += concat(text.empty() ? "" : "\n", categories[effect->category].title,
                           " (--fx ID)\n");
        }
        text += row(effect->id, effect->summary);
    }
    text += "\nScenes (scene:ID)\n";
    for (const SharedDefinition& scene : catalogue.scenes) text += row(scene->id, scene->summary);
    text += "\nLooks (--look ID)\n";
    for (const NamedLook& look : catalogue.looks) text += row(look.id, look.title);
    text += "\nBuilt-in palettes (colors:ID)\n";
    for (const BuiltinPalette& palette : builtin_palettes()) {
        text += row(palette.id, concat(palette.title, ", ", palette.colors.size(), " colours"));
    }
    return text +
           "\n`afterglow effects ID` gives the parameters of an effect or a scene, and --source "
           "its file.\n";
}

Json number_json(double number) {
    return number == std::floor(number) ? Json(static_cast<int64_t>(number)) : Json(number);
}

Json param_json(const Param& param) {
    const auto* number = std::get_if<double>(&param.initial);
    Json json;
    json["name"] = param.name;
    json["label"] = label_of(param);
    json["type"] = name_of(param.type);
    json["default"] = number ? number_json(*number) : Json(format_value(param.initial));
    json["min"] = number ? number_json(param.min) : Json();
    json["max"] = number ? number_json(param.max) : Json();
    json["step"] = number ? number_json(param.step) : Json();
    json["choices"] = param.choices;
    if (!param.auto_count.empty()) json["choices"].push_back(auto_palette);
    json["range"] = describe_range(param);
    json["help"] = param.help;
    return json;
}

Json own_params_json(const Definition& definition) {
    Json list = Json::array();
    for (const Param& param : definition.own_params()) list.push_back(param_json(param));
    return list;
}

Json definitions_json(const std::vector<SharedDefinition>& definitions) {
    Json list = Json::array();
    for (const SharedDefinition& definition : definitions) {
        Json& entry = list.emplace_back();
        entry["id"] = definition->id;
        entry["title"] = definition->title;
        entry["summary"] = definition->summary;
        entry["also"] = definition->also;
        entry["about"] = definition->about;
        entry["example"] = format_spec(example_layer(definition));
        if (!definition->is_scene) entry["category"] = categories.at(definition->category).title;
        entry["params"] = own_params_json(*definition);
    }
    return list;
}

std::string catalogue_json(const Catalogue& catalogue) {
    Json json;
    json["effects"] = definitions_json(catalogue.effects);
    json["scenes"] = definitions_json(catalogue.scenes);
    json["mixing"] = own_params_json(*catalogue.mixing);
    json["looks"] = Json::array();
    for (const NamedLook& look : catalogue.looks) {
        Json& entry = json["looks"].emplace_back();
        entry["id"] = look.id;
        entry["title"] = look.title;
        entry["category"] = look.category;
        entry["link"] = look.link;
        entry["also"] = look.also;
    }
    for (const BuiltinPalette& palette : builtin_palettes()) {
        Json& entry = json["palettes"].emplace_back();
        entry["id"] = palette.id;
        entry["title"] = palette.title;
        entry["credit"] = palette.credit;
        entry["also"] = palette.also;
        entry["colors"] = format_palette(palette.colors);
    }
    return to_text(json, 2);
}

Result<std::string> text_for(const EffectsFlags& flags) {
    TRY(const Catalogue catalogue, load_catalogue_with(flags.effects_folder));
    if (flags.id.empty())
        return flags.json ? catalogue_json(catalogue) + '\n' : list_all(catalogue);
    if (is_preset_name(flags.id) && !flags.source) {
        TRY(PresetFile file, read_preset_file(flags.id));
        TRY(const Layer empty, usual_layer(Role::preset, catalogue));
        return describe_params(*with_preset(*empty.definition, file.name, std::move(file.preset)));
    }
    const std::string id = lowercase(flags.id);
    SharedDefinition found = catalogue.find_effect(id);
    if (found == nullptr && id == catalogue.mixing->id)
        return flags.source ? catalogue.mixing->source : describe_params(*catalogue.mixing);
    if (found == nullptr) found = catalogue.find_scene(id);
    if (found == nullptr)
        return fail("there is no effect or scene ", quote(id), "; `afterglow effects` lists them");
    return flags.source ? found->source : describe(found);
}

}  // namespace

Status run_effects(const EffectsFlags& flags) {
    return report(text_for(flags).and_then(
        [](const std::string& text) { return write_file("-", bytes_of(text)); }));
}

}  // namespace afterglow
