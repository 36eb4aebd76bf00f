#include "app/catalogue_json.hpp"

#include <cmath>

#include "app/json.hpp"
#include "look/spec.hpp"
#include "palette/builtin.hpp"

namespace afterglow {
namespace {

Json number_json(double number) {
    return number == std::floor(number) ? Json(static_cast<int64_t>(number)) : Json(number);
}

Json own_params_json(const Definition& definition) {
    Json list = Json::array();
    for (const Param& param : definition.own_params()) {
        Json& listed = list.emplace_back(param_json(param));
        listed["choiceTitles"] = Json::array();
        for (const std::string& choice : param.choices)
            listed["choiceTitles"].push_back(label_of(choice));
    }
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

}  // namespace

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
        entry["retired"] = look.retired();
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

}  // namespace afterglow
