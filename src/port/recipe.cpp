#include "port/recipe.hpp"

#include <algorithm>
#include <map>

#include "effect/mixing.hpp"
#include "port/baked.hpp"
#include "port/layout.hpp"
#include "work/perform.hpp"
#include "work/table_cache.hpp"

namespace afterglow::port {
namespace {

std::string quoted(std::string_view name) { return concat('"', name, '"'); }

Formula literal(const Value& value) {
    const auto* color = std::get_if<Color>(&value);
    return color ? concat("rgb(", color->r, ", ", color->g, ", ", color->b, ')')
                 : concat(std::get<double>(value));
}

Formula keyframes_of(const Track& track, uint8_t Color::* channel = nullptr) {
    constexpr std::array eases = {"LINEAR", "SMOOTH", "STEP"};
    std::vector<std::string> keys;
    for (const Key& key : track) {
        const double value =
            channel ? std::get<Color>(key.value).*channel : std::get<double>(key.value);
        keys.push_back(
            concat('[', key.at, ", ", value, ", ", eases.at(static_cast<size_t>(key.ease)), ']'));
    }
    return concat("keyframes(phase, [", join(keys, ", "), "])");
}

Formula animation_of(const Param& param, const Track& track) {
    if (track.size() == 1) return {};
    if (param.type == Type::number) return keyframes_of(track);
    if (param.type == Type::integer) return concat("whole(", keyframes_of(track), ')');
    return concat("rgb(", keyframes_of(track, &Color::r), ", ", keyframes_of(track, &Color::g),
                  ", ", keyframes_of(track, &Color::b), ')');
}

std::string target_name(int target) {
    return target == source_target ? "source" : concat("target", target + 1);
}

class RecipeWriter {
public:
    RecipeWriter(const Look& look, const Assets& assets, const Plan& plan)
        : look_(look), assets_(assets), plan_(plan), layout_(recipe_.script, plan.scale) {}

    Result<Recipe> write() {
        for (const Pass& pass : plan_.passes) RETURN_IF_FAILED(add_pass(pass));
        for (auto& [place, control] : controls_) recipe_.controls.push_back(std::move(control));
        recipe_.loop = look_.loop;
        return std::move(recipe_);
    }

private:
    Result<> add_pass(const Pass& pass) {
        const int index = static_cast<int>(recipe_.passes.size());
        ShaderPass& shader = recipe_.passes.emplace_back(named_pass(pass, index));
        shader.code = write_pass(pass);
        recipe_.script.push_back({Statement::Kind::comment, shader.title});

        std::vector<StepLayout> layouts;
        for (const Step& step : pass.steps) {
            const auto by_name = [&](std::string_view name) {
                return param_formula(step, *step.settings.definition->find_param(name));
            };
            TRY(layouts.emplace_back(), layout_.follow(step, by_name));
        }
        const Pair& size = sizes_[index] = layouts.back().mapping.size;
        call("begin",
             {concat(index + 1), size[0], size[1], pass.head().half ? "RGBA16F" : "RGBA8"});
        for (const TextureSlot& texture : shader.code.textures) {
            RETURN_IF_FAILED(bind(texture, shader));
        }
        for (const UniformSlot& uniform : shader.code.uniforms) {
            set(uniform.type, uniform.name,
                uniform_formulas(uniform, pass.steps[uniform.step], layouts[uniform.step]));
        }
        recipe_.script.push_back({Statement::Kind::finish, target_name(index)});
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
        const std::string sampler = quoted(slot.name + "_texture");
        if (slot.holds_frames()) {
            // A game has no first frame to recall, so the present one stands in, as for a still.
            const int target = slot.kind == TextureSlot::Kind::buffer
                                   ? step.buffers[slot.index].target
                                   : shader.pass.input;
            call("bind", {sampler, target_name(target)});
            set("ivec2", slot.name + "_size", {sizes_[target][0], sizes_[target][1]});
            return {};
        }
        const Definition& effect = *step.settings.definition;
        const bool is_table = slot.kind == TextureSlot::Kind::table;
        const std::string& name =
            is_table ? effect.tables[slot.index].name : effect.params[slot.index].name;
        const FuturePicture made =
            is_table
                ? tables_.table(effect.tables[slot.index], step.settings)
                : tables_.picture(effect.params[slot.index], step.settings.text(name), assets_);
        if (!**made) return fail(effect.id, "'s ", name, ": ", (*made)->error().message);

        const Picture& picture = ***made;
        if (!picture) {
            shader.blanks.push_back(slot.name);
            return {};
        }
        const Size size = picture.image->size();
        call("bind_table", {sampler, quoted(keep(concat(stem_of(step), '_', name), picture))});
        set("ivec2", slot.name + "_size",
            {concat(size.width), concat(slot.cube ? size.width : size.height)});
        return {};
    }

    /// The name under which a picture is written. Equal pictures share a file.
    std::string keep(const std::string& name, const Picture& picture) {
        for (const TablePicture& kept : recipe_.tables) {
            if (kept.picture.id == picture.id) return kept.name;
        }
        recipe_.tables.push_back({replace_all(name, "_", "-"), picture});
        return recipe_.tables.back().name;
    }

    std::vector<Formula> uniform_formulas(const UniformSlot& uniform, const Step& step,
                                          const StepLayout& layout) {
        if (uniform.param) return {param_formula(step, *uniform.param)};
        const std::string_view name = uniform.prelude;
        if (name == "time") return {clock_of(step)};
        if (name == "tick") return {concat("floor(60 * ", clock_of(step), " + 0.5)")};
        if (name == "seed") return {concat(look_.seed)};
        if (name == "loop_length") return {"LOOP"};
        const std::map<std::string_view, const Pair*> pairs = {
            {"grid", &layout.mapping.size},        {"input_size", &layout.input},
            {"cell_span", &layout.mapping.span},   {"pitch", &layout.pitch},
            {"cell_parts", &layout.mapping.parts}, {"pitch_shift", &layout.pitch_shift},
            {"cell_shift", &layout.mapping.shift},
        };
        const Pair& pair = *pairs.at(name);
        return {pair[0], pair[1]};
    }

    /// As runs_on_time(): the clock stands at 0 while all that moves the effect is 0.
    Formula clock_of(const Step& step) {
        std::vector<Formula> speeds;
        speeds.reserve(step.settings.definition->moves.size());
        for (const size_t param : step.settings.definition->moves) {
            speeds.push_back(concat("abs(", param_formula(step, param), ')'));
        }
        return speeds.empty() ? "time" : concat("pick(", join(speeds, " + "), " > 0, time, 0)");
    }

    /// A control's name, or the value itself if the game cannot change it.
    Formula param_formula(const Step& step, size_t index) {
        const Param& param = step.settings.definition->params[index];
        const Value& value = step.settings.values[index];
        const bool is_idle = step.purpose == Purpose::mixing && !step.settings.meets(param.when);
        if (!param.can_move() || is_idle || is_baked(step.settings, index)) return literal(value);
        const Layer& layer = look_.effects[*step.effect];
        const auto track =
            step.purpose == Purpose::mixing ? find_borrowed(*layer.definition, param.name) : index;
        if (!track) return literal(value);
        const Control control{concat(stem_of(step), '_', glsl_name(param.name)), &param, value,
                              animation_of(param, layer.tracks[*track])};
        return controls_.emplace(std::pair(*step.effect, *track), control).first->second.name;
    }

    /// "grain" for the look's first of that effect, then "grain2".
    [[nodiscard]] std::string stem_of(const Step& step) const {
        const SharedDefinition& effect = look_.effects[*step.effect].definition;
        const auto earlier = std::ranges::count_if(
            std::span(look_.effects).first(*step.effect),
            [&](const Layer& layer) { return !layer.off && layer.definition->id == effect->id; });
        return concat(glsl_name(effect->id), earlier > 0 ? concat(earlier + 1) : "");
    }

    void set(std::string_view type, const std::string& uniform, std::vector<Formula> values) {
        values.insert(values.begin(), quoted(uniform));
        call(concat("set_", type == "vec3" ? "color" : type), std::move(values));
    }

    void call(std::string method, std::vector<Formula> arguments) {
        recipe_.script.push_back({Statement::Kind::call, std::move(method), std::move(arguments)});
    }

    const Look& look_;
    const Assets& assets_;
    const Plan& plan_;
    Recipe recipe_;
    Layout layout_;
    InlineWorker worker_;
    TableCache tables_{worker_};
    std::map<int, Pair> sizes_ = {{source_target, {"width", "height"}}};
    /// By effect, then parameter.
    std::map<std::pair<size_t, size_t>, Control> controls_;
};

}  // namespace

Result<Recipe> make_recipe(const Look& look, const Assets& assets, double time) {
    TRY(const Plan plan, make_plan(look, assets.source.first().image->size(), time));
    return RecipeWriter(look, assets, plan).write();
}

}  // namespace afterglow::port
