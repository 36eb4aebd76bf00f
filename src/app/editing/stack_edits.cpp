#include "app/editing/stack_edits.hpp"

#include <algorithm>
#include <span>

#include "app/editing/region.hpp"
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

bool prepares(const Layer& effect) { return effect.definition->role(Role::prepare) != nullptr; }

/// How many effects at the head of the stack leave the picture's pixels as they are, or prepare it.
size_t untouched_length(const Look& look) {
    const auto touches = [](const Layer& effect) {
        const GridRule* rule = effect.definition->grid;
        const bool crops = rule && rule->reframes &&
                           effect.definition->keep_pixels_rule.kind == KeepPixelsRule::Kind::runs &&
                           !effect.definition->role(Role::console);
        return !crops && !prepares(effect);
    };
    return std::ranges::find_if(look.effects, touches) - look.effects.begin();
}

/// After the last effect whose category does not come later. One that prepares the picture, or
/// swaps the colours that are picked from it, needs it untouched.
size_t best_place(const Look& look, const Definition& effect) {
    if (effect.role(Role::prepare) || effect.role(Role::swap)) return untouched_length(look);
    // A mask is stretched over its effect's input, and cannot follow a new frame as a shape does.
    const auto may_pass = [&](const Layer& other) {
        const bool is_masked = find_mixing_in_use(evaluate(other, 0), "region-picture").has_value();
        return other.definition->category > effect.category &&
               !(is_masked && effect.grid && effect.grid->reframes);
    };
    size_t place = look.effects.size();
    while (place > 0 && may_pass(look.effects[place - 1])) --place;
    return place;
}

void choose_scale(Look& look, int pitch, const Fitted& fitted) {
    Look drawn = look;
    drawn.found_grid = fitted.look.found_grid;
    drawn.keep_pixels = fitted.look.keep_pixels;
    const auto plan = make_plan(drawn, fitted.source_size, 0);
    if (!plan || look.output || plan->size.width >= plan->grid.width * pitch) return;
    const int scale = std::min(pitch, largest_scale(plan->grid, largest_chosen_side));
    if (scale >= 2 && plan->grid.width * scale > plan->size.width) look.scale = scale;
}

/// Whether a look's scale is there to enlarge what this effect has made.
bool needs_scale(const Layer& effect) {
    const Definition& definition = *effect.definition;
    return !effect.off && definition.grid &&
           (definition.grid->keeps_shape || definition.role(Role::console) ||
            definition.grid->follows_art) &&
           (definition.grid->reframes || !mixes(effect));
}

bool is_fade(const Layer& effect) { return effect.plays(Role::fade); }

/// The effect's parameter of this type, if it has one in use. A swap takes its new colours.
const Param* taker(const Layer& effect, Type type) {
    const auto params = effect.definition->own_params();
    if (type == Type::palette && effect.plays(Role::swap))
        return &params[effect.definition->role(Role::swap)->params[swap_to]];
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

Look with_stack_of(Look look, const Look& other) {
    look.effects = other.effects;
    look.keep_pixels = other.keep_pixels && !look.scene;
    look.scale = other.scale;
    // A size that the user has asked for serves any look.
    if (other.output || other.effects.empty()) look.output = other.output;
    look.loop = other.loop;
    look.seed = other.seed;
    look.background = other.background;
    return look;
}

std::vector<Layer> preparation(const Look& look) {
    size_t length = untouched_length(look);
    while (length > 0 && !prepares(look.effects[length - 1])) --length;
    const auto head = std::span(look.effects).first(length);
    return {head.begin(), head.end()};
}

Result<> add_effect(Editor& editor, const SharedDefinition& effect, const Fitted& fitted) {
    Document document = editor.document();
    Look& look = document.look;
    const size_t place = best_place(look, *effect);
    RETURN_IF_FAILED(insert(look, place, starting_layer(effect)));
    // Whoever adds an effect wants to see it.
    const bool frees_pixels = is_skipped(fitted.look, look.effects[place]);
    if (effect->screen_pitch > 0) choose_scale(look, effect->screen_pitch, fitted);
    if (frees_pixels) {
        look.keep_pixels = document.source.keeps_pixels = false;
        editor.commit(std::move(document));
    } else {
        editor.commit(std::move(look));
    }
    editor.select(static_cast<LayerId>(place));
    return {};
}

Result<> put_preset(Editor& editor, const SharedDefinition& preset, const Fitted& fitted,
                    Problems& problems) {
    Look look = editor.look();
    const auto waits = [&](const Layer& effect) {
        return effect.awaited_preset() && *effect.awaited_preset() == preset->preset_file;
    };
    const auto is_preset = [](const Layer& effect) {
        return effect.definition->role(Role::preset);
    };
    Layer fresh = default_layer(preset);
    fresh.track(Role::preset) = {{preset->preset_file}};
    auto place = choose_effect(look, editor.selection(), waits);
    if (place) {
        look.effects[*place] = redefine(look.effects[*place], preset, problems);
        look.effects[*place].off = look.effects[*place].is_in_picture = false;
    } else {
        for (Layer& effect : look.effects)
            effect.off |= effect.definition->screen_pitch > 0 && !is_preset(effect);
        place = choose_effect(look, editor.selection(), is_preset);
        if (place) look.effects.erase(at(look, *place));
        if (!place) place = best_place(look, *preset);
        RETURN_IF_FAILED(insert(look, *place, std::move(fresh)));
        choose_scale(look, preset->screen_pitch, fitted);
    }
    commit_and_select(editor, std::move(look), *place);
    return {};
}

void remove_effect(Editor& editor, size_t index) {
    Look look = editor.look();
    const bool had_scale = needs_scale(look.effects[index]) &&
                           !is_skipped(editor.document().linked(), look.effects[index]);
    look.effects.erase(at(look, index));
    // What was the look's goes with the last of it, and its scale with the last of its cells.
    if (had_scale && std::ranges::none_of(look.effects, needs_scale)) look.scale.reset();
    if (look.effects.empty()) look = with_stack_of(std::move(look), {});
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
    look.effects[index].is_in_picture = false;
    editor.commit(std::move(look));
}

void set_scene(Editor& editor, const SharedDefinition& scene) {
    Look look = editor.look();
    if (scene == (look.scene ? look.scene->definition : nullptr)) return;
    look.scene = scene ? std::optional(default_layer(scene)) : std::nullopt;
    if (!scene) look.size = Look().size;
    look.keep_pixels = false;
    if (scene) look.sheet.reset();
    editor.commit(std::move(look));
    if (scene) editor.select(source_layer);
}

void adopt_look(Editor& editor, const Look& other) {
    // What has made the picture fit for use is the picture's, and not the last look's.
    std::vector<Layer> head = preparation(editor.look());
    std::erase_if(head, [brought = preparation(other)](const Layer& own) {
        return std::ranges::count(brought, own.definition, &Layer::definition) > 0;
    });
    if (head.size() + other.effects.size() > limits::effects) head.clear();
    Document document{with_stack_of(editor.look(), other), editor.document().source};
    document.look.effects.insert(document.look.effects.begin(), head.begin(), head.end());

    const Look look = document.linked();
    // A look's words are the first thing that anyone changes.
    const auto has_words = [](const Layer& effect) { return effect.plays(Role::text); };
    auto first = std::ranges::find_if(look.effects, has_words);
    if (first == look.effects.end())
        first = std::find_if(look.effects.begin() + std::ssize(head), look.effects.end(),
                             [&](const Layer& effect) { return !is_skipped(look, effect); });
    const LayerId selection = first == look.effects.end()
                                  ? source_layer
                                  : static_cast<LayerId>(first - look.effects.begin());
    editor.commit(std::move(document));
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
                  [](const Layer& other) { return other.definition->role(Role::unscale); });
    RETURN_IF_FAILED(insert(look, 0, std::move(effect)));
    Source source = editor.document().source;
    source.keeps_pixels = true;
    editor.commit(Document{std::move(look), std::move(source)});
    editor.select(0);
    return {};
}

void write_art_grid(Layer& effect, const ArtGrid& grid) {
    const auto set = [&](UnscaleParam which, double number) {
        const size_t index = effect.definition->role(Role::unscale)->params[which];
        const Param& param = effect.definition->params[index];
        effect.tracks[index] = {{std::clamp(number, param.min, param.max)}};
    };
    set(cell_width, grid.x.size);
    set(cell_height, grid.y.size == grid.x.size ? 0 : grid.y.size);
    set(cells_right, grid.x.offset);
    set(cells_down, grid.y.offset);
}

void keep_pixels(Editor& editor, bool keep) {
    Document document = editor.document();
    document.look.keep_pixels = keep && document.look.scene;
    document.source.keeps_pixels = keep;
    editor.commit(std::move(document));
}

}  // namespace afterglow
