#include "look/spec.hpp"

#include <algorithm>
#include <cctype>

namespace afterglow {
namespace {

/// Only tells a link's reader which preset to open. No parameter of a preset has a hyphen.
constexpr std::string_view preset_name = "preset-name";

/// Our own names are in lower case, but a preset's may differ from each other in case alone.
Result<size_t> param_meant(const Definition& definition, std::string_view name) {
    if (const auto exact = definition.find_param(name)) return *exact;
    const auto loose = [](std::string_view text) { return replace_all(lowercase(text), "_", "-"); };
    std::vector<std::string_view> names;
    for (const Param& param : definition.params) {
        if (loose(param.name) == loose(name)) names.emplace_back(param.name);
    }
    if (names.size() == 1) return *definition.find_param(names[0]);
    if (names.size() > 1) return fail("that could be ", join(names, " or "), "; write it exactly");

    // A region's own settings are listed only for one who has misspelt one of them.
    for (const Param& param : definition.params) {
        const bool own = names.size() < definition.own_params().size();
        if (own || param.when.empty() || param.name.starts_with(split(loose(name), '-')[0]))
            names.emplace_back(param.name);
    }
    return fail("there is no such parameter; use ", join(names, ", "));
}

/// Which parameters a preset has is known only once its file has been read.
Result<> keep_waiting(Layer& layer, std::string_view name, std::string_view text) {
    const std::string pair = concat(name, ':', replace_all(text, " ", ""));
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("_-.:~@#").find(c) != std::string_view::npos;
    };
    if (!std::ranges::all_of(pair, is_plain)) return fail(quote(text), " is not a number");
    layer.waiting += concat(',', pair);
    return {};
}

/// Whether one of a spec's NAME:VALUE pairs gives a preset's file.
bool names_preset(const Definition& definition, std::span<const std::string_view> pairs) {
    return std::ranges::any_of(pairs, [&](std::string_view pair) {
        const size_t colon = pair.find(':');
        const Result<size_t> index = param_meant(definition, trim(pair.substr(0, colon)));
        return index && definition.params[*index].type == Type::preset &&
               lowercase(trim(pair.substr(colon + 1))) != no_picture;
    });
}

/// `seen` has the names of those that were given before. `awaits`: a preset is still to be read.
Result<> apply_value(Layer& layer, std::string_view name, std::string_view text, bool awaits,
                     const FileReader& read_file, std::vector<std::string>& seen) {
    const Definition& definition = *layer.definition;
    const auto first_time = [&seen](const std::string& given) -> Result<> {
        if (std::ranges::count(seen, given) > 0) return fail("it is given twice; keep one");
        seen.push_back(given);
        return {};
    };
    if (lowercase(name) == "off" && !definition.is_scene) {
        RETURN_IF_FAILED(first_time("off"));
        layer.is_in_picture = lowercase(text) == "picture";
        TRY(const Value off, parse_value({.type = Type::flag}, layer.is_in_picture ? "1" : text));
        layer.off = off == Value(1.0);
        return {};
    }
    const Result<size_t> index = param_meant(definition, name);
    if (awaits && (!index || definition.params[*index].type != Type::preset))
        return keep_waiting(layer, name, text);
    if (name == preset_name && definition.role(Role::preset)) return {};
    RETURN_IF_FAILED(index);
    RETURN_IF_FAILED(first_time(definition.params[*index].name));
    const Param& param = definition.params[*index];
    if (read_file && text.starts_with('@') && (param.is_asset() || param.type == Type::palette)) {
        TRY(Value value, read_file(param, text.substr(1)));
        layer.tracks[*index] = {{std::move(value)}};
    } else {
        TRY(layer.tracks[*index], parse_track(param, text));
    }
    return {};
}

/// The NAME:VALUE pairs after the id. A comma in a text is its own, unless a pair follows it.
std::vector<std::string_view> pairs_in(std::string_view spec, const Definition& definition) {
    std::vector<std::string_view> pairs;
    bool is_in_text = false;
    const auto pieces = split(spec, ',');
    for (const std::string_view piece : std::span(pieces).subspan(1)) {
        const size_t colon = piece.find(':');
        const std::string_view name = trim(piece.substr(0, colon));
        const Result<size_t> param = param_meant(definition, name);
        // A word that follows the comma at once is a misspelt name.
        const bool is_pair = colon != piece.npos && (param || name == "off" || piece[0] != ' ');
        if (is_in_text && !is_pair) {
            pairs.back() = {pairs.back().data(), pairs.back().size() + 1 + piece.size()};
        } else {
            pairs.push_back(piece);
            is_in_text = param && definition.params[*param].type == Type::text;
        }
    }
    return pairs;
}

/// `values` have been checked with the header.
Layer layer_with(const SharedDefinition& definition, std::string_view values) {
    Problems none;
    return *parse_spec(concat(definition->id, ',', values), {&definition, 1}, none);
}

}  // namespace

std::optional<Layer> parse_spec(std::string_view text, std::span<const SharedDefinition> known,
                                Problems& problems, const FileReader& read_file) {
    const std::string id = lowercase(trim(text.substr(0, text.find(','))));
    const auto definition = std::ranges::find(known, id, &Definition::id);
    if (definition == known.end()) {
        const bool scene = !known.empty() && known[0]->is_scene;
        problems.push_back(concat("there is no ", scene ? "scene " : "effect ", quote(id),
                                  "; `afterglow effects` lists them"));
        return {};
    }

    Layer layer = default_layer(*definition);
    apply_spec(layer, text, problems, read_file);
    return layer;
}

void apply_spec(Layer& layer, std::string_view text, Problems& problems,
                const FileReader& read_file) {
    std::vector<std::string> seen;
    const std::vector<std::string_view> pairs = pairs_in(text, *layer.definition);
    const bool awaits = !layer.definition->chain && names_preset(*layer.definition, pairs);
    for (const std::string_view pair : pairs) {
        if (trim(pair).empty()) continue;
        const size_t colon = pair.find(':');
        const std::string_view name = trim(pair.substr(0, colon));
        Result<> applied;
        if (colon == pair.npos) {
            applied = fail("write a parameter as NAME:VALUE, and decimals with a point");
        } else {
            applied =
                apply_value(layer, name, trim(pair.substr(colon + 1)), awaits, read_file, seen);
        }
        if (!applied)
            problems.push_back(
                concat(layer.definition->id, ' ', quote(name), ": ", applied.error().message));
    }
    // Its file was refused, so nothing is to come.
    if (!layer.awaited_preset()) layer.waiting.clear();
}

std::string format_spec(const Layer& layer) {
    std::string text = layer.definition->id;
    for (size_t i = 0; i < layer.tracks.size(); ++i) {
        const Param& param = layer.definition->params[i];
        const Track& track = layer.tracks[i];
        if (track.size() > 1 || track[0].value != param.initial) {
            text += concat(',', param.name, ':', format_track(track));
        }
    }
    if (const Definition& definition = *layer.definition;
        !definition.preset_file.empty() && !layer.awaited_preset()) {
        std::string name = definition.title.substr(0, 80);
        std::ranges::replace_if(
            name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '.'; },
            '-');
        text += concat(',', preset_name, ':', name);
    }
    return concat(text, layer.waiting,
                  layer.is_in_picture ? ",off:picture"
                  : layer.off         ? ",off:1"
                                      : "");
}

std::string awaited_name(const Layer& layer) {
    for (const std::string_view pair : split(layer.waiting, ',')) {
        if (pair.starts_with(concat(preset_name, ':')))
            return concat("the preset ", quote(pair.substr(preset_name.size() + 1)));
    }
    return "the same preset";
}

Layer redefine(const Layer& layer, const SharedDefinition& fresh, Problems& problems) {
    const std::string values = format_spec(layer).substr(layer.definition->id.size());
    return *parse_spec(fresh->id + values, {&fresh, 1}, problems);
}

Look redefine(Look look, const Catalogue& catalogue, Problems& problems) {
    const auto renew = [&](Layer& layer, const SharedDefinition& fresh) {
        if (fresh && layer.definition->preset_file.empty())
            layer = redefine(layer, fresh, problems);
    };
    if (look.scene) renew(*look.scene, catalogue.find_scene(look.scene->definition->id));
    for (Layer& effect : look.effects) renew(effect, catalogue.find_effect(effect.definition->id));
    return look;
}

Layer example_layer(const SharedDefinition& definition) {
    return layer_with(definition, definition->example);
}

Layer starting_layer(const SharedDefinition& definition) {
    return layer_with(definition, definition->start);
}

Result<Layer> usual_layer(Role role, const Catalogue& catalogue) {
    for (const SharedDefinition& effect : catalogue.effects) {
        const RoleUse* part = effect->role(role);
        if (part && part->usual) return layer_with(effect, *part->usual);
    }
    return fail("No effect is the usual one for that; see @role in docs/adding-an-effect.md");
}

}  // namespace afterglow
