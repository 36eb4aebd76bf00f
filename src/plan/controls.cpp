#include "plan/controls.hpp"

#include <algorithm>

#include "effect/glsl.hpp"

namespace afterglow {
namespace {

constexpr size_t channels = 3;
constexpr size_t clock_index = SIZE_MAX;

bool has_keyframes(const Track& track) { return track.size() > 1; }

double part_of(const Value& value, size_t part) {
    const auto* color = std::get_if<Color>(&value);
    return color ? std::array{color->r, color->g, color->b}.at(part) / 255.0
                 : std::get<double>(value);
}

bool asks(const When& when, size_t param) {
    return std::ranges::count(when, param, &Condition::param) > 0;
}

bool takes(const Call& call, size_t param) { return std::ranges::count(call.params, param) > 0; }

/// Whether anything but a uniform follows it.
bool shapes_plan(const Settings& settings, size_t param) {
    const Definition& effect = *settings.definition;
    const bool is_own = param < effect.own_params().size();
    const auto counts_or_shows = [&](const Param& other) {
        return other.auto_count == effect.params[param].name ||
               (!is_own && asks(other.when, param));
    };
    return (is_own && (effect.grid || effect.chain)) || is_built_in(settings, param) ||
           effect.history == param || asks(effect.palette_when, param) ||
           (effect.palette && takes(*effect.palette, param)) ||
           std::ranges::any_of(effect.params, counts_or_shows);
}

}  // namespace

Controls::Controls(const Look& look, double time, const Wanted& wanted)
    : time_(Formula::variable("time", time, clock_index)), loop_(look.loop_length()) {
    for (size_t place = 0; place < look.effects.size(); ++place) {
        const Layer& layer = look.effects[place];
        if (!wanted && (layer.off || std::ranges::none_of(layer.tracks, has_keyframes))) continue;
        const Definition& effect = *layer.definition;
        const Settings settings = afterglow::evaluate(layer, phase_of(look, time));
        const std::string stem = stem_of(look, place);
        const auto offer = [&](Control control) {
            if (!control.keyframes.empty() || (wanted && wanted(control)))
                controls_.push_back(std::move(control));
        };
        offer({stem + (effect.find_param("on") ? "_is_on" : "_on"),
               effect.title,
               {.name = "on", .type = Type::flag, .help = "Whether this effect runs."},
               layer.off ? 0.0 : 1.0,
               {},
               place});
        for (size_t i = 0; i < effect.params.size(); ++i) {
            const Param& param = effect.params[i];
            const bool is_borrowed = i >= effect.own_params().size();
            if (!param.can_move() || is_built_in(settings, i) ||
                (is_borrowed && !settings.meets(param.when)))
                continue;
            const auto held = effect.keep_pixels_rule.held.find(i);
            const bool is_held = look.keep_pixels && held != effect.keep_pixels_rule.held.end();
            offer({concat(stem, '_', glsl_name(param.name)), effect.title, param,
                   is_held ? held->second : settings.values[i],
                   has_keyframes(layer.tracks[i]) && !is_held ? layer.tracks[i] : Track(), place,
                   is_borrowed});
        }
    }
}

std::vector<Formula> Controls::param(const Settings& settings, size_t index,
                                     std::optional<size_t> effect, bool mixing) const {
    const Param& param = settings.definition->params[index];
    const auto control = std::ranges::find_if(controls_, [&](const Control& other) {
        return other.effect == effect && other.is_borrowed == mixing &&
               other.param.type == param.type && other.param.name == param.name;
    });
    std::vector<Formula> parts;
    for (size_t part = 0; part < (param.type == Type::color ? channels : 1); ++part) {
        const double value = part_of(settings.values[index], part);
        const size_t place = control - controls_.begin();
        parts.push_back(control == controls_.end()
                            ? value
                            : Formula::variable(control->name, value, channels * place + part));
    }
    return parts;
}

Formula Controls::switch_of(std::optional<size_t> effect) const {
    const auto control = std::ranges::find_if(controls_, [&](const Control& other) {
        return other.effect == effect && other.param.type == Type::flag;
    });
    return control == controls_.end() ? 1 : Formula::variable(control->name, 1);
}

double Controls::evaluate(const Formula& formula, double time) const {
    return formula.evaluate([this, &time](const Formula::Node& variable) {
        if (variable.index == clock_index) return time;
        const Control& control = controls_[variable.index / channels];
        return part_of(afterglow::evaluate(control.param, control.keyframes, phase_in(loop_, time)),
                       variable.index % channels);
    });
}

std::string stem_of(const Look& look, size_t effect) {
    const Layer& own = look.effects[effect];
    const std::string& id = own.definition->id;
    const auto earlier = std::ranges::count_if(look.effects, [&](const Layer& layer) {
        return layer.definition->id == id &&
               std::pair(layer.off, &layer) < std::pair(own.off, &own);
    });
    return concat(glsl_name(id), earlier > 0 ? concat(earlier + 1) : "");
}

bool is_built_in(const Settings& settings, size_t param) {
    const auto decides = [&](const auto& part) {
        return asks(part.when, param) || (settings.meets(part.when) && takes(part.call, param));
    };
    return std::ranges::any_of(settings.definition->stages, decides) ||
           std::ranges::any_of(settings.definition->tables, decides);
}

bool keeps_its_plan(const Look& look) {
    return std::ranges::all_of(look.effects, [](const Layer& layer) {
        if (layer.off) return true;
        if (layer.definition->chain && runs_on_time(evaluate(layer, 0))) return false;
        for (size_t i = 0; i < layer.tracks.size(); ++i) {
            if (has_keyframes(layer.tracks[i]) && shapes_plan(evaluate(layer, 0), i)) return false;
        }
        return true;
    });
}

}  // namespace afterglow
