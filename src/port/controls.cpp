#include "port/controls.hpp"

#include <algorithm>

#include "effect/grid.hpp"
#include "effect/mixing.hpp"
#include "port/baked.hpp"

namespace afterglow::port {
namespace {

constexpr size_t after_the_stack = SIZE_MAX;

std::vector<Formula> literal(const Value& value) {
    const auto* color = std::get_if<Color>(&value);
    if (!color) return {concat(std::get<double>(value))};
    return {concat(color->r / 255.0), concat(color->g / 255.0), concat(color->b / 255.0)};
}

/// Each glide takes over from the one inside it, so no list has to be made on each frame.
Formula keyframes_of(const Track& track, uint8_t Color::* channel = nullptr) {
    constexpr std::array eases = {"LINEAR", "SMOOTH", "STEP"};
    const auto value_of = [channel](const Key& key) -> double {
        return channel ? std::get<Color>(key.value).*channel : std::get<double>(key.value);
    };
    Formula formula = concat(value_of(track[0]));
    for (size_t i = 1; i < track.size(); ++i) {
        formula = concat("glide(", formula, ", ", value_of(track[i]), ", phase, ", track[i - 1].at,
                         ", ", track[i].at, ", ", eases.at(size_t(track[i - 1].ease)), ')');
    }
    return formula;
}

std::vector<Formula> animation_of(const Param& param, const Track& track) {
    if (track.size() == 1) return {};
    if (param.type == Type::number) return {keyframes_of(track)};
    if (param.type == Type::integer) return {rounded(keyframes_of(track))};
    return {rounded(keyframes_of(track, &Color::r)), rounded(keyframes_of(track, &Color::g)),
            rounded(keyframes_of(track, &Color::b))};
}

}  // namespace

std::vector<Formula> Controls::of_param(const Step& step, size_t index) {
    const Param& param = step.settings.definition->params[index];
    const Value& value = step.settings.values[index];
    const bool is_mixing = step.purpose == Purpose::mixing;
    const bool is_idle = is_mixing && !step.settings.meets(param.when);
    if (!param.can_move() || is_idle || is_baked(step.settings, index) || is_fixed(step))
        return literal(value);
    const Layer& layer = look_.effects[*step.effect];
    const auto track = is_mixing ? find_borrowed(*layer.definition, param.name) : index;
    if (!track) return literal(value);
    return {add({*step.effect, *track},
                {concat(stem_of(step), '_', glsl_name(param.name)), layer.definition->title, param,
                 value, animation_of(param, layer.tracks[*track])})};
}

Formula Controls::switch_of(const Step& step) {
    if (!step.effect || is_fixed(step)) return {};
    const Layer& layer = look_.effects[*step.effect];
    const Definition& effect = *layer.definition;
    const Param param{.name = "on", .type = Type::flag, .help = "Whether this effect runs."};
    const std::string name = concat(stem_of(step), effect.find_param("on") ? "_is_on" : "_on");
    return add({*step.effect, {}}, {name, effect.title, param, layer.off ? 0.0 : 1.0});
}

Formula Controls::dimmer() {
    const Param param{.name = "brightness", .step = 0.01, .help = "0 is black. A fade moves this."};
    return add({after_the_stack, {}}, {"brightness", "Fade", param, 1.0});
}

std::optional<size_t> Controls::fading_effect() const {
    for (size_t i = look_.effects.size(); i-- > 0;) {
        const Layer& effect = look_.effects[i];
        if (!effect.plays(Role::fade) || effect.off || rests(look_, effect)) continue;
        if (!is_baked(evaluate(effect, 0), effect.definition->part(Role::fade)->params[0]))
            return i;
    }
    return {};
}

std::string Controls::fade() const {
    Place place = {after_the_stack, {}};
    if (const auto effect = fading_effect())
        place = {*effect, look_.effects[*effect].definition->part(Role::fade)->params[0]};
    const auto found = controls_.find(place);
    return found == controls_.end() ? "" : found->second.name;
}

std::string Controls::stem_of(const Step& step) const {
    const Layer& own = look_.effects[*step.effect];
    const std::string& id = own.definition->id;
    // Those that start switched off come last.
    const auto earlier = std::ranges::count_if(look_.effects, [&](const Layer& layer) {
        return layer.definition->id == id &&
               std::pair(layer.off, &layer) < std::pair(own.off, &own);
    });
    return concat(glsl_name(id), earlier > 0 ? concat(earlier + 1) : "");
}

std::vector<Control> Controls::all() const {
    std::vector<Control> controls;
    controls.reserve(controls_.size());
    for (const auto& [place, control] : controls_) controls.push_back(control);
    return controls;
}

/// An emulator's preset states the size of a resized picture's target.
bool Controls::is_fixed(const Step& step) const {
    const GridRule* rule = step.settings.definition->grid;
    return host_ == Host::emulator && rule && rule->name == "resize";
}

Formula Controls::add(Place place, Control control) {
    return controls_.emplace(place, std::move(control)).first->second.name;
}

}  // namespace afterglow::port
