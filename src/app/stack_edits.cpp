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

bool prepares(const Layer& effect) { return effect.definition->part(Role::prepare) != nullptr; }

/// How many effects at the head of the stack leave the picture's pixels as they are, or prepare it.
size_t untouched_length(const Look& look) {
    const auto touches = [](const Layer& effect) {
        const GridRule* rule = effect.definition->grid;
        const bool crops = rule && rule->reframes &&
                           effect.definition->keeping.kind == Keeping::Kind::runs &&
                           !effect.definition->part(Role::console);
        return !crops && !prepares(effect);
    };
    return std::ranges::find_if(look.effects, touches) - look.effects.begin();
}

/// After the last effect whose category does not come later. One that prepares the picture, or
/// swaps the colours that are picked from it, needs it untouched.
size_t best_place(const Look& look, const Definition& effect) {
    if (effect.part(Role::prepare) || effect.part(Role::swap)) return untouched_length(look);
    size_t place = look.effects.size();
    while (place > 0 && look.effects[place - 1].definition->category > effect.category) --place;
    return place;
}

void choose_scale(Look& look, int pitch, Size source, const std::optional<ArtGrid>& found_grid) {
    Look drawn = look;
    drawn.found_grid = found_grid;
    const auto plan = make_plan(drawn, source, 0);
    if (!plan || plan->size.width >= plan->grid.width * pitch) return;
    const int scale = std::min(pitch, largest_scale(plan->grid, largest_chosen_side));
    if (scale >= 2 && plan->grid.width * scale > plan->size.width) look.scale = scale;
}

bool is_fade(const Layer& effect) { return effect.plays(Role::fade); }

/// The effect's parameter of this type, if it has one in use. A swap takes its new colours.
const Param* taker(const Layer& effect, Type type) {
    const auto params = effect.definition->own_params();
    if (type == Type::palette && effect.plays(Role::swap))
        return &params[effect.definition->part(Role::swap)->params[swap_to]];
    const auto found = std::ranges::find(params, type, &Param::type);
    const bool used =
        found != params.end() && !effect.off && evaluate(effect, 0).meets(found->when);
    return used ? &*found : nullptr;
}

/// The selected effect among those that are `wanted`, or else the last.
std::optional<size_t> choose_effect(const Look& look, LayerId selection, const auto& wanted) {
    std::optional<size_t> place;
    for (size_t i = 0; i < look.effects.size(); ++i) {
        const bool chosen = place && static_cast<LayerId>(*place) == selection;
        if (wanted(look.effects[i]) && !chosen) place = i;
    }
    return place;
}

}  // namespace

std::vector<Layer> preparation(const Look& look) {
    size_t length = untouched_length(look);
    while (length > 0 && !prepares(look.effects[length - 1])) --length;
    const auto head = std::span(look.effects).first(length);
    return {head.begin(), head.end()};
}

Result<> add_effect(Editor& editor, const SharedDefinition& effect, Size source,
                    const std::optional<ArtGrid>& found_grid) {
    Look look = editor.look();
    const size_t place = best_place(look, *effect);
    RETURN_IF_FAILED(insert(look, place, default_layer(effect)));
    // Whoever adds an effect wants to see it.
    if (rests(look, look.effects[place])) look.keep_pixels = false;
    if (effect->screen_pitch > 0) choose_scale(look, effect->screen_pitch, source, found_grid);
    commit_and_select(editor, std::move(look), place);
    return {};
}

Result<> put_preset(Editor& editor, const SharedDefinition& preset, Size source,
                    Problems& problems) {
    Look look = editor.look();
    const auto waits = [&](const Layer& effect) {
        return effect.awaited_preset() && *effect.awaited_preset() == preset->preset_file;
    };
    const auto is_preset = [](const Layer& effect) {
        return effect.definition->part(Role::preset);
    };
    Layer fresh = default_layer(preset);
    fresh.track(Role::preset) = {{preset->preset_file}};
    auto place = choose_effect(look, editor.selection(), waits);
    if (place) {
        look.effects[*place] = redefine(look.effects[*place], preset, problems);
        look.effects[*place].off = false;
    } else {
        for (Layer& effect : look.effects)
            effect.off |= effect.definition->screen_pitch > 0 && !is_preset(effect);
        place = choose_effect(look, editor.selection(), is_preset);
        if (place) look.effects.erase(at(look, *place));
        if (!place) place = best_place(look, *preset);
        RETURN_IF_FAILED(insert(look, *place, std::move(fresh)));
        choose_scale(look, preset->screen_pitch, source, {});
    }
    commit_and_select(editor, std::move(look), *place);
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

void set_scene(Editor& editor, const SharedDefinition& scene, bool over_pixel_art) {
    Look look = editor.look();
    if (scene == (look.scene ? look.scene->definition : nullptr)) return;
    look.scene = scene ? std::optional(default_layer(scene)) : std::nullopt;
    if (!scene) look.size = Look().size;
    look.keep_pixels = !scene && over_pixel_art;
    if (scene) look.sheet.reset();
    editor.commit(std::move(look));
    if (scene) editor.select(source_layer);
}

void adopt_look(Editor& editor, const Look& other) {
    Look look = editor.look();
    // What has made the picture fit for use is the picture's, and not the last look's.
    look.effects = preparation(look);
    std::erase_if(look.effects, [brought = preparation(other)](const Layer& own) {
        return std::ranges::count(brought, own.definition, &Layer::definition) > 0;
    });
    if (look.effects.size() + other.effects.size() > limits::effects) look.effects.clear();
    const auto kept = std::ssize(look.effects);
    look.effects.insert(look.effects.end(), other.effects.begin(), other.effects.end());
    look.keep_pixels |= other.keep_pixels && !look.scene;
    look.scale = other.scale;
    look.loop = other.loop;
    look.seed = other.seed;
    look.background = other.background;
    const auto working = std::find_if(look.effects.begin() + kept, look.effects.end(),
                                      [&](const Layer& effect) { return !rests(look, effect); });
    const LayerId selection = working == look.effects.end()
                                  ? source_layer
                                  : static_cast<LayerId>(working - look.effects.begin());
    editor.commit(std::move(look));
    editor.select(selection);
}

Result<> add_fade(Editor& editor, Fade fade, const Catalogue& catalogue) {
    Look look = editor.look();
    const auto last = std::find_if(look.effects.rbegin(), look.effects.rend(), is_fade);
    size_t place = look.effects.rend() - last - 1;
    if (last == look.effects.rend()) {
        TRY(Layer effect, usual_layer(Role::fade, catalogue));
        place = best_place(look, *effect.definition);
        const Param* own_colors = taker(effect, Type::palette);
        for (Layer& earlier : std::span(look.effects).first(place)) {
            if (!own_colors || !earlier.plays(Role::palette)) continue;
            const Track& colors = earlier.track(Role::palette);
            if (colors != Track{{std::string(auto_palette)}}) effect[own_colors->name] = colors;
        }
        RETURN_IF_FAILED(insert(look, place, std::move(effect)));
    }
    look.effects[place].track(Role::fade) = fade_track(fade);
    commit_and_select(editor, std::move(look), place);
    return {};
}

Result<> use_file(Editor& editor, Type type, const std::string& value, const Catalogue& catalogue) {
    Look look = editor.look();
    TRY(const size_t place, give_file(look, editor.selection(), type, value, catalogue));
    commit_and_select(editor, std::move(look), place);
    return {};
}

Result<size_t> give_file(Look& look, LayerId selection, Type type, const std::string& value,
                         const Catalogue& catalogue) {
    const auto takes = [type](const Layer& effect) { return taker(effect, type) != nullptr; };
    auto place = choose_effect(
        look, selection, [&](const Layer& effect) { return takes(effect) && !is_fade(effect); });
    if (!place) place = choose_effect(look, selection, takes);
    if (!place) {
        TRY(Layer effect, usual_layer(type == Type::lut ? Role::lut : Role::palette, catalogue));
        place = best_place(look, *effect.definition);
        RETURN_IF_FAILED(insert(look, *place, std::move(effect)));
    }
    const bool swaps = look.effects[*place].plays(Role::swap);
    for (size_t i = *place; i < look.effects.size(); ++i) {
        Layer& effect = look.effects[i];
        const Param* param = taker(effect, type);
        if (param && (i == *place || (is_fade(effect) && !swaps))) effect[param->name] = {{value}};
    }
    return *place;
}

bool takes_palette(const Look& look) {
    return std::ranges::any_of(
        look.effects, [](const Layer& effect) { return taker(effect, Type::palette) != nullptr; });
}

Result<Look> with_palette(Look look, LayerId selection, const std::string& colors) {
    if (!takes_palette(look))
        return fail("no effect of this look takes a palette; add one that does, such as palette");
    RETURN_IF_FAILED(give_file(look, selection, Type::palette, colors, builtin_catalogue()));
    return look;
}

Result<> use_original_pixels(Editor& editor, const ArtGrid& grid, const Catalogue& catalogue) {
    Look look = editor.look();
    TRY(Layer effect, usual_layer(Role::unscale, catalogue));
    write_art_grid(effect, grid);
    std::erase_if(look.effects,
                  [](const Layer& other) { return other.definition->part(Role::unscale); });
    RETURN_IF_FAILED(insert(look, 0, std::move(effect)));
    look.keep_pixels = true;
    commit_and_select(editor, std::move(look), 0);
    return {};
}

void write_art_grid(Layer& effect, const ArtGrid& grid) {
    const auto set = [&](UnscaleParam which, double number) {
        const size_t index = effect.definition->part(Role::unscale)->params[which];
        const Param& param = effect.definition->params[index];
        effect.tracks[index] = {{std::clamp(number, param.min, param.max)}};
    };
    set(cell_width, grid.x.size);
    set(cell_height, grid.y.size == grid.x.size ? 0 : grid.y.size);
    set(cells_right, grid.x.offset);
    set(cells_down, grid.y.offset);
}

void keep_pixels(Editor& editor, bool keep) {
    Look look = editor.look();
    look.keep_pixels = keep;
    editor.commit(std::move(look));
}

}  // namespace afterglow
