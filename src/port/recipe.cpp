#include "port/recipe.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "port/controls.hpp"
#include "port/layout.hpp"
#include "port/pointer.hpp"
#include "port/targets.hpp"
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

class RecipeWriter {
public:
    RecipeWriter(const PortRequest& request, const Plan& plan, Host host)
        : request_(request),
          look_(request.reference.look),
          plan_(plan),
          host_(host),
          controls_(look_, host),
          layout_(recipe_.variables, plan.scale, host == Host::emulator) {}

    Result<Recipe> write() {
        recipe_.palettes = plain_names(request_.palettes);
        for (const Pass& pass : plan_.passes) RETURN_IF_FAILED(add_pass(pass));
        // A fade's control is there even if no shader reads it.
        if (host_ == Host::game && controls_.fade().empty()) recipe_.fade = controls_.dimmer();
        if (recipe_.fade.empty()) recipe_.fade = controls_.fade();
        if (host_ == Host::game) trace_pointer(recipe_, layouts_);
        recipe_.controls = controls_.all();
        recipe_.loop = look_.loop_length();
        return std::move(recipe_);
    }

private:
    Result<> add_pass(const Pass& pass) {
        const int index = static_cast<int>(recipe_.passes.size());
        ShaderPass& shader = recipe_.passes.emplace_back(named_pass(pass, index));
        const bool dims =
            host_ == Host::game && &pass == &plan_.passes.back() && !controls_.fading_effect();
        shader.code = write_pass(pass, {.switches = true, .dimmer = dims}, Texels::any);

        std::vector<StepLayout>& layouts = layouts_.emplace_back();
        for (const Step& step : pass.steps) {
            const auto by_name = [&](std::string_view name) {
                return controls_.of_param(step, *step.settings.definition->find_param(name))[0];
            };
            TRY(layouts.emplace_back(), layout_.follow(step, by_name, controls_.switch_of(step)));
        }
        shader.size = layouts.back().mapping.size;
        for (const TextureSlot& texture : shader.code.textures) {
            RETURN_IF_FAILED(bind(texture, shader));
        }
        for (const UniformSlot& uniform : shader.code.uniforms) {
            shader.uniforms.push_back(
                {uniform.name, uniform.type,
                 uniform_formulas(uniform, pass.steps[uniform.step], layouts[uniform.step])});
        }
        return {};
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
        Pair size = {"width", "height"};
        if (slot.holds_frames()) {
            // A game has no first frame to recall, so the present one stands in, as for a still.
            binding.target = slot.kind == TextureSlot::Kind::buffer
                                 ? step.buffers[slot.index].target
                                 : shader.pass.input;
            if (binding.target != source_target) size = recipe_.passes[binding.target].size;
        } else {
            TRY(const std::vector<Picture> pictures, pictures_of(slot, step));
            if (!pictures[0]) return {};
            binding.first_table =
                keep(concat(controls_.stem_of(step), '_', name_of(slot, step)), pictures);
            binding.tables = pictures.size();
            size = {side_of(pictures, &Size::width),
                    side_of(pictures, slot.cube ? &Size::width : &Size::height)};
        }
        shader.bindings.push_back(binding);
        shader.uniforms.push_back({slot.name + "_size", "ivec2", {size[0], size[1]}});
        return {};
    }

    static const std::string& name_of(const TextureSlot& slot, const Step& step) {
        const Definition& effect = *step.settings.definition;
        return slot.kind == TextureSlot::Kind::table ? effect.tables[slot.index].name
                                                     : effect.params[slot.index].name;
    }

    static Formula side_of(std::span<const Picture> pictures, int Size::* side) {
        Formula formula = concat(pictures.back().image->size().*side);
        for (size_t i = pictures.size() - 1; i-- > 0;) {
            formula =
                pick(concat("palette < ", i + 1), concat(pictures[i].image->size().*side), formula);
        }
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

    std::vector<Formula> uniform_formulas(const UniformSlot& uniform, const Step& step,
                                          const StepLayout& layout) {
        if (uniform.param) return controls_.of_param(step, *uniform.param);
        const std::string_view name = uniform.prelude;
        if (name == Handles::brightness) return {controls_.dimmer()};
        if (name == Handles::on) {
            const Formula on = controls_.switch_of(step);
            return {on.empty() ? "1" : pick(on, "1", "0")};
        }
        if (name == "time") return {clock_of(step)};
        if (name == "tick") return {rounded("60 * " + clock_of(step))};
        if (name == "seed") return {concat(look_.seed)};
        if (name == "loop_length") return {"LOOP"};
        const std::map<std::string_view, const Pair*> pairs = {
            {"grid", &layout.mapping.size},        {"input_size", &layout.input},
            {"cell_span", &layout.mapping.span},   {"pitch", &layout.pitch},
            {"cell_parts", &layout.mapping.parts}, {"pitch_shift", &layout.pitch_shift},
            {"cell_shift", &layout.mapping.shift},
        };
        // What is left is `earlier_ages`, and a port has no earlier frames.
        const Pair pair = pairs.contains(name) ? *pairs.at(name) : Pair{"0", "0"};
        return {pair[0], pair[1]};
    }

    /// As runs_on_time(): the clock stands at 0 while all that moves the effect is 0.
    Formula clock_of(const Step& step) {
        std::vector<Formula> speeds;
        speeds.reserve(step.settings.definition->moves.size());
        for (const size_t param : step.settings.definition->moves) {
            speeds.push_back(concat("abs(", controls_.of_param(step, param)[0], ')'));
        }
        return speeds.empty() ? "time" : pick(join(speeds, " + ") + " > 0", "time", "0");
    }

    const PortRequest& request_;
    const Look& look_;
    const Plan& plan_;
    Host host_;
    Recipe recipe_;
    Controls controls_;
    Layout layout_;
    std::vector<std::vector<StepLayout>> layouts_;  ///< by pass, then step
    InlineWorker worker_;
    TableCache tables_{worker_};
};

}  // namespace

const Binding* ShaderPass::binding(const TextureSlot& texture) const {
    const auto found = std::ranges::find(bindings, texture.name, &Binding::name);
    return found == bindings.end() ? nullptr : &*found;
}

std::vector<Formula> ShaderPass::formulas() const {
    std::vector<Formula> all = {size[0], size[1]};
    for (const Uniform& uniform : uniforms)
        all.insert(all.end(), uniform.values.begin(), uniform.values.end());
    return all;
}

Result<Recipe> make_recipe(const PortRequest& request, Host host) {
    const Look look = switched_on(request.target, request.reference.look);
    const Assets& assets = request.reference.assets;
    const auto layers = active_layers(look);
    const bool has_screen = std::ranges::any_of(
        layers, [](const Layer* layer) { return layer->definition->screen_pitch > 0; });
    // A screen's pattern is drawn on the window's pixels. And where every effect rests, the
    // enlargement is the one pass.
    const Framing framing{.unenlarged = host == Host::sprite,
                          .always_enlarged = host == Host::emulator || has_screen ||
                                             std::ranges::all_of(layers, [&](const Layer* layer) {
                                                 return look.keep_pixels &&
                                                        layer->definition->keeping.kind !=
                                                            Keeping::Kind::runs;
                                             })};
    TRY(const Plan plan,
        make_plan(look, assets.source.first().image->size(), request.time, {.framing = framing}));
    return RecipeWriter(request, plan, host).write();
}

}  // namespace afterglow::port
