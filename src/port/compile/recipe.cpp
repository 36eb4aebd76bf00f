#include "port/compile/recipe.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <ranges>

#include "core/limits.hpp"
#include "effect/param_glsl.hpp"
#include "port/compile/pointer.hpp"
#include "port/compile/portable.hpp"
#include "work/perform.hpp"
#include "work/table_cache.hpp"

namespace afterglow::port {
namespace {

/// Whether it is a digit, or a letter of a common script that every language allows in a name.
bool is_letter(char32_t c) {
    constexpr std::array<std::array<char32_t, 2>, 19> ranges = {{
        {'0', '9'},       {'a', 'z'},       {0xc0, 0xd6},
        {0xd8, 0xf6},     {0xf8, 0x24f},  // Latin
        {0x1e00, 0x1ef9}, {0x388, 0x38a},   {0x391, 0x3a1},
        {0x3a3, 0x3ce},  // and Greek
        {0x400, 0x481},   {0x48a, 0x4f5},   {0x5d0, 0x5ea},
        {0x621, 0x64a},  // Cyrillic, Hebrew, Arabic
        {0xe01, 0xe30},   {0x3041, 0x3096}, {0x30a1, 0x30fa},
        {0x30fc, 0x30fc},                    // Thai, kana
        {0x4e00, 0x9fa5}, {0xac00, 0xd7a3},  // Chinese, Korean
    }};
    return std::ranges::any_of(ranges,
                               [c](const auto& range) { return c >= range[0] && c <= range[1]; });
}

/// A palette's name is a user's text, and becomes a file's name and a name in code.
std::vector<std::string> plain_names(std::span<const PortPalette> palettes) {
    constexpr size_t longest = 32;
    std::vector<std::string> names;
    for (const PortPalette& palette : palettes) {
        const std::string lower = lowercase(palette.name);
        std::string letters;
        const auto end = utf8::find_invalid(lower.begin(), lower.end());
        auto next = lower.begin();
        for (size_t count = 0; next != end && count < longest; ++count) {
            const char32_t c = utf8::unchecked::next(next);
            utf8::unchecked::append(is_letter(c) ? c : U' ', std::back_inserter(letters));
        }
        const std::string stem = trim(letters).empty() ? "palette" : join(words(letters), "-");
        std::string name = stem;
        for (int number = 2; std::ranges::count(names, name) > 0; ++number)
            name = concat(stem, '-', number);
        names.push_back(name);
    }
    if (names.empty()) names.emplace_back(own_palette);
    return names;
}

/// The control that a fade moves, in a look without a fade of its own.
constexpr const char* dimmer_name = "brightness";

/// The control that a fade moves: that of the last effect that fades. Null if there is none.
const Control* fade_among(std::span<const Control> controls, const Look& look) {
    for (const Control& control : std::views::reverse(controls)) {
        const Layer& effect = look.effects[control.effect];
        if (!effect.plays(Role::fade) || is_skipped(look, effect)) continue;
        const size_t param = effect.definition->role(Role::fade)->params[0];
        if (control.param.name == effect.definition->params[param].name) return &control;
    }
    return nullptr;
}

/// What has keyframes, what a fade moves, what a game fires and the switch of a bypassed effect are
/// live in any port.
Controls live_controls(const PortRequest& request, Runtime runtime) {
    const Look& look = request.reference.look;
    Controls all(look, request.time, [&](const Control& control) {
        const Layer& effect = look.effects[control.effect];
        if (runs_on_cpu(evaluate(effect, 0))) return control.is_borrowed;
        // An emulator's preset states the size of a resized picture's target.
        const GridRule* rule = effect.definition->grid;
        return runtime != Runtime::emulator || !rule || rule->name != "resize" ||
               control.is_borrowed;
    });
    std::optional<NameSet> kept = live_names(request);
    if (!kept) return all;
    if (const Control* fade = fade_among(all.all(), look)) kept->insert(fade->name);
    return Controls(look, request.time, [&](const Control& control) {
        return kept->contains(control.name) || is_fired(control) ||
               (control.param.type == Type::flag && look.effects[control.effect].off);
    });
}

class RecipeWriter {
public:
    RecipeWriter(const PortRequest& request, const Plan& plan, Runtime runtime)
        : request_(request), look_(request.reference.look), plan_(plan), runtime_(runtime) {}

    Result<Recipe> write() {
        const Control* fade = fade_among(plan_.controls.all(), look_);
        const bool dims = has_script() && !fade;
        recipe_.fade = fade ? fade->name : dims ? dimmer_name : "";
        recipe_.palettes = plain_names(request_.palettes);
        recipe_.loop = look_.loop_length();
        for (const Pass& pass : plan_.passes)
            RETURN_IF_FAILED(add_pass(pass, dims && &pass == &plan_.passes.back()));
        if (has_script()) trace_pointer(recipe_);

        NameSet used = variables_in(std::array{recipe_.pointer.x, recipe_.pointer.y});
        for (const ShaderPass& shader : recipe_.passes) used.merge(variables_in(shader.formulas()));
        for (const Control& control : plan_.controls.all()) {
            if (used.contains(control.name) || &control == fade)
                recipe_.controls.push_back(control);
        }
        recipe_.controls.insert(recipe_.controls.end(), sides_.begin(), sides_.end());
        if (dims) {
            const Param param{
                .name = dimmer_name, .step = 0.01, .help = "0 is black. A fade moves this."};
            recipe_.controls.push_back({dimmer_name, "Fade", param, 1.0});
        }
        find_handles();
        return std::move(recipe_);
    }

private:
    [[nodiscard]] bool has_script() const {
        return runtime_ == Runtime::game || runtime_ == Runtime::element;
    }

    Result<> add_pass(const Pass& pass, bool dims) {
        const int index = static_cast<int>(recipe_.passes.size());
        ShaderPass& shader = recipe_.passes.emplace_back(named_pass(pass, index));
        if (pass.head().kind == StageKind::cpu) {
            shader.routine = words_of(pass.head().call, pass.steps[0].settings);
            shader.routine.push_back(format_size(pass.tiles));
            return {};
        }
        // The element uploads its source itself, so it knows what that holds.
        const bool is_element = runtime_ == Runtime::element;
        shader.code = write_pass(pass, {.switches = true, .dimmer = dims},
                                 is_element ? Texels::bytes : Texels::any);
        if (is_element) shader.is_idle = is_idle(pass, dims);
        for (const UniformSlot& slot : shader.code.uniforms) {
            shader.uniforms.push_back(
                slot.prelude == Handles::brightness
                    ? Uniform{slot.name, slot.type, {Formula::variable(dimmer_name, 1)}}
                    : uniform_of(slot, pass, plan_));
        }
        for (const TextureSlot& texture : shader.code.textures)
            RETURN_IF_FAILED(bind(texture, shader));
        return {};
    }

    /// The last pass that is not idle draws on the page, so it must be a shader.
    [[nodiscard]] Formula is_idle(const Pass& pass, bool dims) const {
        const Step& step = pass.steps[0];
        if (pass.steps.size() > 1 || step.effect) return 0;
        if (&pass == &plan_.passes.back() &&
            (pass.input == source_target || !plan_.passes[pass.input].head().is_function() ||
             recipe_.passes[pass.input].is_idle != 0))
            return 0;
        const auto& [size, span, parts, shift, shape] = step.mapping;
        Formula change = dims ? abs(1 - Formula::variable(dimmer_name, 1)) : 0;
        for (const size_t axis : {0, 1}) {
            change = change + abs(size[axis] - step.input[axis]) + abs(span[axis] - parts[axis]) +
                     abs(shift[axis]);
        }
        return pick(change > 0, 0, 1);
    }

    /// Those of effects that have one; failing that, of regions.
    void find_handles() {
        const auto add = [&](size_t place, std::string_view across, std::string_view down) {
            const auto control = [&](std::string_view param) {
                return concat(stem_of(look_, place), '_', glsl_name(param));
            };
            if (std::ranges::count(recipe_.controls, control(across), &Control::name) > 0)
                recipe_.handles.push_back({control(across), control(down)});
        };
        for (size_t place = 0; place < look_.effects.size(); ++place) {
            const Definition& effect = *look_.effects[place].definition;
            if (const auto& handle = effect.handle; handle && !handle->slides)
                add(place, effect.params[handle->x].name, effect.params[handle->y].name);
        }
        if (!recipe_.handles.empty()) return;
        for (size_t place = 0; place < look_.effects.size(); ++place)
            add(place, "region-x", "region-y");
    }

    [[nodiscard]] ShaderPass named_pass(const Pass& pass, int index) const {
        // A file's name must stay short however many effects share the pass.
        constexpr size_t most_ids = 3;
        std::vector<std::string> ids;
        std::vector<std::string> titles;
        for (const Step& step : pass.steps) {
            const Definition& effect = *step.settings.definition;
            if (!titles.empty() && titles.back() == effect.title) continue;
            titles.push_back(effect.title);
            if (ids.size() < most_ids) ids.push_back(effect.id);
        }
        if (pass.head().kind == StageKind::buffer) {
            ids.push_back(replace_all(pass.head().function, "_", "-"));
            titles[0] += concat(" (", pass.head().function, ')');
        }
        return {concat(index + 1, '-', join(ids, "-")),
                concat("Pass ", index + 1, " of ", plan_.passes.size(), ": ", join(titles, ", ")),
                pass};
    }

    Result<> bind(const TextureSlot& slot, ShaderPass& shader) {
        const Step& step = shader.pass.steps[slot.step];
        Binding binding{slot.name};
        Pair size = plan_.passes[0].steps[0].input;
        if (slot.holds_frames()) {
            // A game has no first frame to recall, so the present one stands in, as for a still.
            binding.target = slot.kind == TextureSlot::Kind::buffer
                                 ? step.buffers[slot.index].target
                                 : shader.pass.input;
            if (binding.target != source_target) size = recipe_.passes[binding.target].size();
        } else if (has_script() && is_the_games(slot, step)) {
            TRY(size, bind_replaceable(slot, step, binding));
        } else {
            TRY(const std::vector<Picture> pictures, pictures_of(slot, step));
            if (!pictures[0]) {
                shader.uniforms.push_back({slot.name + "_size", "ivec2", {0, 0}});
                return {};
            }
            binding.first_table =
                keep(concat(stem_of(look_, *step.effect), '_', name_of(slot, step)), pictures);
            binding.tables = pictures.size();
            size = {side_of(pictures, &Size::width),
                    side_of(pictures, slot.cube ? &Size::width : &Size::height)};
        }
        shader.bindings.push_back(binding);
        shader.uniforms.push_back({slot.name + "_size", "ivec2", {size[0], size[1]}});
        return {};
    }

    /// A game may give an effect other words, and another second picture.
    static bool is_the_games(const TextureSlot& slot, const Step& step) {
        const Definition& effect = *step.settings.definition;
        const auto is_text = [&](size_t param) { return effect.params[param].type == Type::text; };
        return slot.kind == TextureSlot::Kind::table
                   ? std::ranges::any_of(effect.tables[slot.index].call.params, is_text)
                   : effect.params[slot.index].is_private;
    }

    /// It has a table to itself, and two controls for the size of what is in that.
    Result<Pair> bind_replaceable(const TextureSlot& slot, const Step& step, Binding& binding) {
        TRY(Picture picture, picture_of(slot, step, step.settings));
        const Size size = picture ? picture.image->size() : Size{};
        const std::string name =
            concat(stem_of(look_, *step.effect), '_', glsl_name(name_of(slot, step)));
        binding.first_table = recipe_.tables.size();
        binding.tables = 1;
        // With no id, no other binding shares it.
        recipe_.tables.push_back({replace_all(name, "_", "-"),
                                  {picture ? picture.image : make_picture(Image({1, 1})).image},
                                  true});
        const auto side = [&](const char* word, int length) {
            const Param param{
                .name = word,
                .type = Type::integer,
                .max = limits::side,
                .help = concat("Follows the ", name_of(slot, step), " that the game has given.")};
            sides_.push_back({concat(name, '_', word), "Given by the game", param, double(length)});
            return Formula::variable(sides_.back().name, length);
        };
        return Pair{side("width", size.width), side("height", size.height)};
    }

    static const std::string& name_of(const TextureSlot& slot, const Step& step) {
        const Definition& effect = *step.settings.definition;
        return slot.kind == TextureSlot::Kind::table ? effect.tables[slot.index].name
                                                     : effect.params[slot.index].name;
    }

    static Formula side_of(std::span<const Picture> pictures, int Size::* side) {
        const Formula palette = Formula::variable("palette", 0);
        Formula formula = pictures.back().image->size().*side;
        for (int i = std::ssize(pictures) - 1; i-- > 0;)
            formula = pick(palette < i + 1, pictures[i].image->size().*side, formula);
        return formula;
    }

    /// One for each palette, or just one if they are all the same.
    Result<std::vector<Picture>> pictures_of(const TextureSlot& slot, const Step& step) {
        TRY(const Picture own, picture_of(slot, step, step.settings));
        std::vector<Picture> pictures;
        for (const PortPalette& palette : request_.palettes) {
            Settings settings = step.settings;
            const Layer& layer = palette.look.effects[*step.effect];
            for (size_t i = 0; i < settings.values.size(); ++i) {
                if (settings.definition->params[i].type == Type::palette)
                    settings.values[i] = layer.tracks[i][0].value;
            }
            TRY(pictures.emplace_back(), picture_of(slot, step, settings));
            if (settings.stages() != step.settings.stages() || !pictures.back() != !own)
                return fail(quote(palette.name), " would need other shaders; port it by itself");
        }
        const auto is_own = [&](const Picture& picture) { return picture.id == own.id; };
        return std::ranges::all_of(pictures, is_own) ? std::vector{own} : pictures;
    }

    Result<Picture> picture_of(const TextureSlot& slot, const Step& step,
                               const Settings& settings) {
        const Definition& effect = *settings.definition;
        const std::string& name = name_of(slot, step);
        const FuturePicture made =
            slot.kind == TextureSlot::Kind::table
                ? tables_.table(effect.tables[slot.index], settings)
                : tables_.picture(effect.params[slot.index], settings.text(name),
                                  request_.reference.assets);
        if (!**made) return fail(effect.id, "'s ", name, ": ", (*made)->error().message);
        return ***made;
    }

    /// Gives the place of the first among the tables. Equal runs of pictures share their files.
    size_t keep(const std::string& name, std::span<const Picture> pictures) {
        std::vector<TablePicture>& kept = recipe_.tables;
        const auto found = std::ranges::search(
            kept, pictures, {}, [](const TablePicture& table) { return table.picture.id; },
            &Picture::id);
        if (!found.empty()) return found.begin() - kept.begin();
        for (size_t i = 0; i < pictures.size(); ++i) {
            const std::string ending = pictures.size() > 1 ? "--" + recipe_.palettes[i] : "";
            kept.push_back({replace_all(name, "_", "-") + ending, pictures[i]});
        }
        return kept.size() - pictures.size();
    }

    const PortRequest& request_;
    const Look& look_;
    const Plan& plan_;
    Runtime runtime_;
    Recipe recipe_;
    std::vector<Control> sides_;
    InlineWorker worker_;
    TableCache tables_{worker_};
};

}  // namespace

const Binding* ShaderPass::binding(const TextureSlot& texture) const {
    const auto found = std::ranges::find(bindings, texture.name, &Binding::name);
    return found == bindings.end() ? nullptr : &*found;
}

std::vector<Formula> ShaderPass::formulas() const {
    std::vector<Formula> all = {size().x, size().y, is_idle};
    for (const Uniform& uniform : uniforms)
        all.insert(all.end(), uniform.values.begin(), uniform.values.end());
    return all;
}

bool is_fired(const Control& control) { return among("progress repeat", control.param.name); }

std::optional<NameSet> live_names(const PortRequest& request) {
    const std::string asked = lowercase(trim(request.live));
    if (asked == "all") return {};
    const std::string spaced = asked == "none" ? "" : replace_all(asked, ",", " ");
    NameSet names;
    for (const std::string_view typed : words(spaced)) names.insert(glsl_name(typed));
    return names;
}

Result<Recipe> make_recipe(const PortRequest& request, Runtime runtime) {
    const Look look = switched_on(*request.target, request.reference.look);
    const Assets& assets = request.reference.assets;
    const auto layers = active_layers(look);
    const bool has_screen = std::ranges::any_of(
        layers, [](const Layer* layer) { return layer->definition->screen_pitch > 0; });
    // A screen's pattern is drawn on the window's pixels. And where every effect is skipped, the
    // enlargement is the one pass.
    const Framing framing{
        .unenlarged = runtime == Runtime::sprite,
        .always_enlarged =
            runtime == Runtime::emulator || has_screen ||
            std::ranges::all_of(layers,
                                [&](const Layer* layer) {
                                    return look.keep_pixels &&
                                           layer->definition->keep_pixels_rule.kind !=
                                               KeepPixelsRule::Kind::runs;
                                }),
        .room = runtime == Runtime::emulator  ? Framing::Room::filled
                : runtime == Runtime::element ? Framing::Room::whole_cells
                                              : Framing::Room::fitted};
    TRY(const Plan plan, make_plan(look, assets.source.first().image->size(), request.time,
                                   {.framing = framing}, live_controls(request, runtime)));
    return RecipeWriter(request, plan, runtime).write();
}

}  // namespace afterglow::port
