#include "look/look.hpp"

#include <algorithm>
#include <cmath>

#include "effect/asset_name.hpp"
#include "effect/grid.hpp"
#include "effect/mixing.hpp"

namespace afterglow {
namespace {

template <class Test>
bool any_track(const Look& look, Test test) {
    return std::ranges::any_of(active_layers(look), [&](const Layer* layer) {
        return std::ranges::any_of(layer->tracks, test);
    });
}

}  // namespace

Track& Layer::operator[](std::string_view param) {
    return tracks[definition->find_param(param).value()];
}

Track& Layer::track(Role role, size_t param) {
    return tracks[definition->role(role)->params[param]];
}

const std::string* Layer::awaited_preset() const {
    const RoleUse* part = definition->role(Role::preset);
    if (!part) return nullptr;
    const auto& file = std::get<std::string>(tracks[part->params[0]][0].value);
    return file == definition->preset_file || (file == no_picture && !definition->chain) ? nullptr
                                                                                         : &file;
}

bool Layer::operator==(const Layer& other) const {
    return definition->hash == other.definition->hash && tracks == other.tracks &&
           off == other.off && is_in_picture == other.is_in_picture && waiting == other.waiting &&
           measured == other.measured;
}

Layer default_layer(const SharedDefinition& definition) {
    Layer layer{definition};
    for (const Param& param : definition->params) layer.tracks.push_back({{param.initial}});
    return layer;
}

bool is_skipped(const Look& look, const Layer& effect) {
    return look.keep_pixels &&
           effect.definition->keep_pixels_rule.kind != KeepPixelsRule::Kind::runs;
}

std::vector<const Layer*> active_layers(const Look& look) {
    std::vector<const Layer*> layers;
    if (look.scene) layers.push_back(&*look.scene);
    for (const Layer& effect : look.effects) {
        if (!effect.off && !is_skipped(look, effect)) layers.push_back(&effect);
    }
    return layers;
}

double phase_in(double loop, double time) {
    const double loops = time / loop;
    return loops <= 1 ? loops : loops - std::floor(loops);
}

Settings evaluate(const Layer& layer, double phase) {
    Settings settings{layer.definition, {}, layer.measured};
    for (size_t i = 0; i < layer.tracks.size(); ++i) {
        settings.values.push_back(evaluate(layer.definition->params[i], layer.tracks[i], phase));
        if (layer.tracks[i].size() > 1) settings.keyed.push_back(i);
    }
    return settings;
}

bool mixes(const Layer& effect) {
    const auto& params = effect.definition->params;
    for (size_t i = effect.definition->own_params().size(); i < params.size(); ++i) {
        const auto differs = [&](const Key& key) { return key.value != params[i].initial; };
        // The rest only say more about one of those.
        if (params[i].when.empty() && std::ranges::any_of(effect.tracks[i], differs)) return true;
    }
    return false;
}

bool has_placed_region(const Layer& effect) {
    const auto param = find_borrowed(*effect.definition, "region");
    const std::string region = param ? format_value(effect.tracks[*param][0].value) : "";
    return region == "ellipse" || region == "box" || region == "picture";
}

bool dithers(const Settings& settings) {
    const RoleUse* part = settings.definition->role(Role::dither);
    return part && settings.values[part->params[0]] != Value(std::string(no_dither));
}

bool runs_on_time(const Settings& settings) {
    const Definition& effect = *settings.definition;
    const auto is_set = [&](size_t param) { return settings.values[param] != Value(0.0); };
    if (!effect.moves.empty() && std::ranges::none_of(effect.moves, is_set)) return false;
    return std::ranges::any_of(effect.stages, [&](const Stage& stage) {
        return stage.reads_time && settings.meets(stage.when);
    });
}

const Layer* grid_seeker(const Look& look) {
    for (const Layer* layer : active_layers(look)) {
        for (size_t i = 0; layer->definition->grid && i < layer->tracks.size(); ++i) {
            for (const Key& key : layer->tracks[i]) {
                if (seeks_art_grid(evaluate(*layer, key.at))) return layer;
            }
        }
    }
    return nullptr;
}

std::optional<Look> draft_of(const Look& look) {
    std::optional<Look> draft;
    for (size_t i = 0; i < look.effects.size(); ++i) {
        const Layer& effect = look.effects[i];
        for (const auto& [param, value] : effect.definition->draft) {
            const bool matters =
                !effect.off && evaluate(effect, 0).meets(effect.definition->params[param].when);
            const Track quick = {{value}};
            if (!matters || effect.tracks[param] == quick) continue;
            if (!draft) draft = look;
            draft->effects[i].tracks[param] = quick;
        }
    }
    return draft;
}

bool moves(const Look& look) {
    return look.scene || any_track(look, [](const Track& track) { return track.size() > 1; }) ||
           std::ranges::any_of(active_layers(look), [](const Layer* layer) {
               return runs_on_time(evaluate(*layer, 0));
           });
}

bool is_one_shot(const Look& look) {
    return any_track(look,
                     [](const Track& track) { return track.front().value != track.back().value; });
}

const Layer* first_carried(const Look& look) {
    for (const Layer* layer : active_layers(look)) {
        if (!layer->definition->packed.empty()) return layer;
    }
    return nullptr;
}

std::vector<AssetUse> hashed_assets(const Look& look) {
    std::vector<AssetUse> uses;
    for (const Layer* layer : active_layers(look)) {
        for (size_t i = 0; i < layer->tracks.size(); ++i) {
            const Param& param = layer->definition->params[i];
            if (!param.is_asset()) continue;
            const auto& name = std::get<std::string>(layer->tracks[i][0].value);
            if (is_hashed_asset(name)) uses.push_back({layer, &param, name});
        }
    }
    return uses;
}

}  // namespace afterglow
