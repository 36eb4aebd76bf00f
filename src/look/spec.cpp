#include "look/spec.hpp"

#include <algorithm>

namespace afterglow {
namespace {

Result<> apply_value(Layer& layer, const std::string& name, std::string_view text,
                     const FileReader& read_file) {
    const Definition& definition = *layer.definition;
    if (name == "off" && !definition.is_scene) {
        TRY(const Value off, parse_value({.type = Type::flag}, text));
        layer.off = off == Value(1.0);
        return {};
    }
    const auto index = definition.find_param(name);
    if (!index) {
        // A region's own settings are listed only for one who has misspelt one of them.
        std::vector<std::string_view> names;
        for (const Param& param : definition.params) {
            const bool own = names.size() < definition.own_params().size();
            if (own || param.when.empty() || param.name.starts_with(split(name, '-')[0]))
                names.emplace_back(param.name);
        }
        return fail("there is no such parameter; use ", join(names, ", "));
    }
    const Param& param = definition.params[*index];
    if (read_file && text.starts_with('@') && (param.is_asset() || param.type == Type::palette)) {
        TRY(Value value, read_file(param, text.substr(1)));
        layer.tracks[*index] = {{std::move(value)}};
    } else {
        TRY(layer.tracks[*index], parse_track(param, text));
    }
    return {};
}

/// `values` have been checked with the header.
Layer layer_with(const SharedDefinition& definition, std::string_view values) {
    Problems none;
    return *parse_spec(concat(definition->id, ',', values), {&definition, 1}, none);
}

}  // namespace

std::optional<Layer> parse_spec(std::string_view text, std::span<const SharedDefinition> known,
                                Problems& problems, const FileReader& read_file) {
    const auto pieces = split(text, ',');
    const std::string id = lowercase(trim(pieces[0]));
    const auto definition = std::ranges::find(known, id, &Definition::id);
    if (definition == known.end()) {
        const bool scene = !known.empty() && known[0]->is_scene;
        problems.push_back(concat("there is no ", scene ? "scene " : "effect ", quote(id),
                                  "; `afterglow effects` lists them"));
        return {};
    }

    Layer layer = default_layer(*definition);
    std::vector<std::string> seen;
    for (const std::string_view pair : std::span(pieces).subspan(1)) {
        if (trim(pair).empty()) continue;
        const size_t colon = pair.find(':');
        const std::string name = lowercase(trim(pair.substr(0, colon)));
        Result<> applied;
        if (colon == pair.npos) {
            applied = fail("write a parameter as NAME:VALUE, and decimals with a point");
        } else if (std::ranges::count(seen, name) > 0) {
            applied = fail("it is given twice; keep one");
        } else {
            applied = apply_value(layer, name, trim(pair.substr(colon + 1)), read_file);
            seen.push_back(name);
        }
        if (!applied)
            problems.push_back(concat(id, ' ', quote(name), ": ", applied.error().message));
    }
    return layer;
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
    return layer.off ? text + ",off:1" : text;
}

Look redefine(Look look, const Catalogue& catalogue, Problems& problems) {
    const auto renew = [&](Layer& layer, const SharedDefinition& fresh) {
        if (fresh) layer = *parse_spec(format_spec(layer), {&fresh, 1}, problems);
    };
    if (look.scene) renew(*look.scene, catalogue.find_scene(look.scene->definition->id));
    for (Layer& effect : look.effects) renew(effect, catalogue.find_effect(effect.definition->id));
    return look;
}

Layer example_layer(const SharedDefinition& definition) {
    return layer_with(definition, definition->example);
}

Result<Layer> usual_layer(Role role, const Catalogue& catalogue) {
    for (const SharedDefinition& effect : catalogue.effects) {
        const Part* part = effect->part(role);
        if (part && part->usual) return layer_with(effect, *part->usual);
    }
    return fail("No effect is the usual one for that; see @role in docs/adding-an-effect.md");
}

}  // namespace afterglow
