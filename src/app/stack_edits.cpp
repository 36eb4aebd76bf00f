#include "app/stack_edits.hpp"

#include <algorithm>
#include <span>

#include "plan/plan.hpp"

namespace afterglow {
namespace {

/// A screen effect enlarges a result only up to this many pixels a side.
constexpr int largest_chosen_side = 2560;

auto at(Look& look, size_t index) { return look.effects.begin() + static_cast<ptrdiff_t>(index); }

Result<> insert(Look& look, size_t index, Layer effect) {
    if (look.effects.size() >= limits::effects) {
        return fail("A stack holds at most ", limits::effects, " effects; remove one first");
    }
    look.effects.insert(at(look, index), std::move(effect));
    return {};
}

void commit_and_select(Editor& editor, Look look, size_t index) {
    editor.commit(std::move(look));
    editor.select(static_cast<LayerId>(index));
}

/// After the last effect whose category does not come later.
size_t best_place(const Look& look, const Definition& effect) {
    size_t place = look.effects.size();
    while (place > 0 && look.effects[place - 1].definition->category > effect.category) --place;
    return place;
}

void choose_scale(Look& look, int pitch, Size source, const Catalogue& catalogue) {
    const auto plan = make_plan(look, source, 0, catalogue);
    if (!plan || plan->size.width >= plan->grid.width * pitch) return;
    const int scale = std::min(pitch, largest_scale(plan->grid, largest_chosen_side));
    if (scale >= 2 && plan->grid.width * scale > plan->size.width) look.scale = scale;
}

bool is_fade(const Layer& effect) {
    return !effect.off && effect.definition->id.ends_with("-fade");
}

/// The effect's parameter of this type, if it has one in use.
const Param* taker(const Layer& effect, std::string_view type) {
    const auto& params = effect.definition->params;
    const auto found =
        std::ranges::find(params, type, [](const Param& param) { return name_of(param.type); });
    const bool used =
        found != params.end() && !effect.off && evaluate(effect, 0).meets(found->when);
    return used ? &*found : nullptr;
}

/// The selected effect among those that are `wanted`, or else the last.
std::optional<size_t> choose_effect(const Editor& editor, const auto& wanted) {
    std::optional<size_t> place;
    for (size_t i = 0; i < editor.look().effects.size(); ++i) {
        const bool chosen = place && static_cast<LayerId>(*place) == editor.selection();
        if (wanted(editor.look().effects[i]) && !chosen) place = i;
    }
    return place;
}

bool dithers(const Layer& effect) {
    const auto index = effect.definition->find_param("dither");
    return !effect.off && index && evaluate(effect, 0).text("dither") != "none" &&
           std::ranges::count(effect.definition->params[*index].choices, "none") > 0;
}

/// A `pixelate` that stands still and fits the picture into fewer blocks than it has pixels.
bool resamples(const Layer& effect, Size source) {
    if (effect.off || effect.definition->id != "pixelate" || moves({.effects = {effect}})) {
        return false;
    }
    const Settings settings = evaluate(effect, 0);
    return settings.number("size") == 0 && settings.number("blocks") < source.width;
}

}  // namespace

Result<> add_effect(Editor& editor, const Definition& effect, Size source,
                    const Catalogue& catalogue) {
    Look look = editor.look();
    const size_t place = best_place(look, effect);
    RETURN_IF_FAILED(insert(look, place, default_layer(effect)));
    if (effect.screen_pitch > 0) choose_scale(look, effect.screen_pitch, source, catalogue);
    commit_and_select(editor, std::move(look), place);
    return {};
}

void remove_effect(Editor& editor, size_t index) {
    Look look = editor.look();
    look.effects.erase(at(look, index));
    const LayerId selection = editor.selection();
    editor.commit(std::move(look));
    editor.select(selection > static_cast<LayerId>(index) ? selection - 1 : selection);
}

Result<> duplicate_effect(Editor& editor, size_t index) {
    Look look = editor.look();
    RETURN_IF_FAILED(insert(look, index + 1, look.effects[index]));
    commit_and_select(editor, std::move(look), index + 1);
    return {};
}

void move_effect(Editor& editor, size_t from, size_t to) {
    Look look = editor.look();
    Layer effect = std::move(look.effects[from]);
    look.effects.erase(at(look, from));
    look.effects.insert(at(look, to), std::move(effect));
    commit_and_select(editor, std::move(look), to);
}

void bypass_effect(Editor& editor, size_t index, bool off) {
    Look look = editor.look();
    look.effects[index].off = off;
    editor.commit(std::move(look));
}

void set_scene(Editor& editor, const Definition* scene) {
    Look look = editor.look();
    if (scene == (look.scene ? look.scene->definition : nullptr)) return;
    look.scene = scene ? std::optional(default_layer(*scene)) : std::nullopt;
    if (!scene) look.size = Look().size;
    editor.commit(std::move(look));
    if (scene) editor.select(source_layer);
}

void adopt_look(Editor& editor, const Look& other) {
    Look look = editor.look();
    look.effects = other.effects;
    look.scale = other.scale;
    look.loop = other.loop;
    look.seed = other.seed;
    look.background = other.background;
    editor.commit(std::move(look));
    editor.select(other.effects.empty() ? source_layer : 0);
}

Result<> add_fade(Editor& editor, Fade fade, const Catalogue& catalogue) {
    Look look = editor.look();
    const auto last = std::find_if(look.effects.rbegin(), look.effects.rend(), is_fade);
    size_t place = look.effects.rend() - last - 1;
    if (last == look.effects.rend()) {
        Layer effect = default_layer(*catalogue.find_effect("palette-fade"));
        effect["soft"] = {{1.0}};
        place = best_place(look, *effect.definition);
        for (Layer& earlier : std::span(look.effects).first(place)) {
            if (earlier.off || earlier.definition->id != "palette") continue;
            const Track& colors = earlier["colors"];
            if (colors != Track{{std::string(auto_palette)}}) effect["colors"] = colors;
        }
        RETURN_IF_FAILED(insert(look, place, std::move(effect)));
    }
    look.effects[place]["brightness"] = fade_track(fade);
    commit_and_select(editor, std::move(look), place);
    return {};
}

Result<> use_file(Editor& editor, std::string_view type, const std::string& value,
                  const Catalogue& catalogue) {
    Look look = editor.look();
    const auto takes = [type](const Layer& effect) { return taker(effect, type) != nullptr; };
    auto place = choose_effect(
        editor, [&](const Layer& effect) { return takes(effect) && !is_fade(effect); });
    if (!place) place = choose_effect(editor, takes);
    if (!place) {
        const Definition& effect = *catalogue.find_effect(type);
        place = best_place(look, effect);
        RETURN_IF_FAILED(insert(look, *place, default_layer(effect)));
    }
    for (size_t i = *place; i < look.effects.size(); ++i) {
        Layer& effect = look.effects[i];
        const Param* param = taker(effect, type);
        if (param && (i == *place || is_fade(effect))) effect[param->name] = {{value}};
    }
    commit_and_select(editor, std::move(look), *place);
    return {};
}

Result<> use_original_pixels(Editor& editor, PixelScale scale, const Catalogue& catalogue) {
    Look look = editor.look();
    Layer blocks = default_layer(*catalogue.find_effect("pixelate"));
    blocks["size"] = {{static_cast<double>(std::min(scale.factor, 2048))}};
    blocks["offset-x"] = {{static_cast<double>(scale.offset_x % 2048)}};
    blocks["offset-y"] = {{static_cast<double>(scale.offset_y % 2048)}};
    if (!look.effects.empty() && look.effects[0].definition == blocks.definition) {
        look.effects.erase(at(look, 0));
    }
    RETURN_IF_FAILED(insert(look, 0, std::move(blocks)));
    commit_and_select(editor, std::move(look), 0);
    return {};
}

bool spoils_pixel_art(const Look& look, Size source) {
    return !look.scene && std::ranges::any_of(look.effects, [source](const Layer& effect) {
        return dithers(effect) || resamples(effect, source);
    });
}

void keep_pixel_art_crisp(Editor& editor, Size source) {
    Look look = editor.look();
    for (Layer& effect : look.effects) {
        if (dithers(effect)) effect["dither"] = {{std::string("none")}};
        if (resamples(effect, source)) {
            effect.off = true;
            if (look.scale)
                look.scale = std::min(*look.scale, largest_scale(source, largest_chosen_side));
        }
        const std::string& id = effect.definition->id;
        if ((id == "sharpen" || id == "adjust") && !moves({.effects = {effect}})) effect.off = true;
    }
    editor.commit(std::move(look));
}

}  // namespace afterglow
