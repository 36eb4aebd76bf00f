// What each uniform of a pass is set to.

#include <ranges>

#include "effect/param_glsl.hpp"
#include "plan/pass_code.hpp"

namespace afterglow {
namespace {

/// As runs_on_time(): the clock stands at 0 while all that moves the effect is 0.
Formula clock_of(const Step& step, const Plan& plan) {
    const std::vector<size_t>& moves = step.settings.definition->moves;
    Formula speed = moves.empty() ? 1 : 0;
    for (const size_t param : moves) speed = speed + abs(plan.param(step, param)[0]);
    return pick(speed > 0, plan.controls.time(), 0);
}

std::vector<Formula> prelude_value(std::string_view name, const Step& step, const Plan& plan) {
    const auto both = [](const Pair& pair) { return std::vector{pair.x, pair.y}; };
    if (name == Handles::on) return {pick(plan.controls.switch_of(step.effect), 1, 0)};
    if (name == "time") return {clock_of(step, plan)};
    if (name == "tick") return {tick_at(clock_of(step, plan))};
    if (name == "seed") return {plan.seed};
    if (name == "loop_length") return {plan.loop};
    if (name == "grid") return both(step.mapping.size);
    if (name == "input_size") return both(step.input);
    if (name == "pitch") return both(step.pitch.size);
    if (name == "pitch_shift") return both(step.pitch.shift);
    if (name == "cell_span") return both(step.mapping.span);
    if (name == "cell_parts") return both(step.mapping.parts);
    if (name == "cell_shift") return both(step.mapping.shift);
    return both(step.settings.definition->history
                    ? earlier_ages(step.settings, plan.controls.time())
                    : Pair(1, 1));
}

}  // namespace

std::string Uniform::as_constant() const {
    const auto literal = [this](const Formula& part) {
        return type[0] == 'i' ? concat(part.whole()) : real_literal(part.value());
    };
    const std::string parts = join(values | std::views::transform(literal), ", ");
    return concat("const ", type, ' ', name, " = ",
                  values.size() == 1 ? parts : concat(type, '(', parts, ')'), ';');
}

Uniform uniform_of(const UniformSlot& slot, const Pass& pass, const Plan& plan) {
    const Step& step = pass.steps[slot.step];
    return {slot.name, slot.type,
            slot.param ? plan.param(step, *slot.param) : prelude_value(slot.prelude, step, plan)};
}

}  // namespace afterglow
