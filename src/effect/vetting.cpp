#include "effect/vetting.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "effect/routine.hpp"

namespace afterglow {
namespace {

/// One place where a header hands parameters to C++.
struct Handover {
    std::string taker;
    std::vector<size_t> params;
    When when;
    int line = 0;
};

std::vector<Handover> handovers_of(const Definition& effect) {
    std::vector<Handover> all;
    const auto add = [&](std::string_view use, const Call& call, const When& when) {
        all.push_back({concat(use, ' ', call.routine->name), call.params, when, call.line});
    };
    for (const Table& table : effect.tables) {
        if (!table.holds_samples())
            add(table.cube ? "the 3d table" : "the table", table.call, table.when);
    }
    if (effect.palette) add("the palette", *effect.palette, effect.palette_when);
    for (const Stage& stage : effect.stages) {
        if (stage.kind == StageKind::cpu) add("the cpu stage", stage.call, stage.when);
    }
    for (const RoleUse& part : effect.roles) {
        if (part.role == Role::console || part.role == Role::unscale || part.role == Role::swap ||
            part.role == Role::text)
            all.push_back({concat("the role ", name_of(part.role)), part.params, {}, part.line});
    }
    return all;
}

bool stays_within(const Param& own, const Param& trusted) {
    const auto is_known = [&](const std::string& choice) {
        return std::ranges::count(trusted.choices, choice) > 0;
    };
    return own.type == trusted.type && std::ranges::all_of(own.choices, is_known) &&
           (!own.is_numeric() || (own.min >= trusted.min && own.max <= trusted.max)) &&
           (own.auto_count.empty() || !trusted.auto_count.empty());
}

/// A cpu stage makes its effect's grid and notes, so it cannot go without them.
bool same_frame(const Definition& effect, const Definition& model) {
    const auto on_cpu = [](const Definition& definition) {
        std::vector<const Routine*> routines;
        for (const Stage& stage : definition.stages) {
            if (stage.kind == StageKind::cpu) routines.push_back(stage.call.routine);
        }
        return routines;
    };
    return effect.grid == model.grid && on_cpu(effect) == on_cpu(model) &&
           (!model.grid || effect.stages[0].kind == model.stages[0].kind);
}

bool follows(const Definition& effect, const Handover& own, const Definition& model,
             const Handover& trusted) {
    if (own.taker != trusted.taker) return false;
    for (size_t i = 0; i < own.params.size(); ++i) {
        if (!stays_within(effect.params[own.params[i]], model.params[trusted.params[i]]))
            return false;
    }
    // A condition on one of the arguments keeps values away from the routine.
    const auto is_kept = [&](const Condition& guard) {
        const size_t place =
            std::ranges::find(trusted.params, guard.param) - trusted.params.begin();
        return place == trusted.params.size() ||
               std::ranges::any_of(own.when, [&](const Condition& condition) {
                   return condition.param == own.params[place] &&
                          condition.values == guard.values && condition.negated == guard.negated;
               });
    };
    const bool shapes_frame = own.taker.starts_with("the cpu") || own.taker.starts_with("the role");
    return std::ranges::all_of(trusted.when, is_kept) &&
           (!shapes_frame || (same_frame(effect, model) && own.when.size() == trusted.when.size()));
}

Result<> vet_params(const Definition& effect) {
    const auto refuse = [&](const Param& param, const auto&... cause) {
        return fail(effect.path, ':', param.line, ": ", cause...);
    };
    if (effect.params.size() > limits::carried_params)
        return refuse(effect.params.back(), "it has over ", limits::carried_params, " parameters");
    for (const Param& param : effect.params) {
        if (param.type == Type::preset) return refuse(param, "only `preset` takes a preset");
        if (param.unbounded && !effect.chain)
            return refuse(param, param.name, " must keep to its range");
        if (param.auto_count.empty()) continue;
        const Param& count = effect.params[*effect.find_param(param.auto_count)];
        if (count.min < 2 || count.max > limits::palette_colors)
            return refuse(count, count.name, " must stay within 2..", limits::palette_colors);
    }
    return {};
}

}  // namespace

Result<> vet_effect(const Definition& effect, std::span<const SharedDefinition> builtin) {
    RETURN_IF_FAILED(vet_params(effect));
    if (effect.stages.size() + effect.tables.size() > limits::carried_stages) {
        return fail(effect.path, ':', effect.stages.back().line, ": it has over ",
                    limits::carried_stages, " stages and tables");
    }
    for (const Handover& own : handovers_of(effect)) {
        std::string_view example;
        bool is_followed = false;
        for (const SharedDefinition& model : builtin) {
            for (const Handover& trusted : handovers_of(*model)) {
                if (trusted.taker == own.taker) example = model->id;
                is_followed |= follows(effect, own, *model, trusted);
            }
        }
        if (is_followed) continue;
        if (example.empty())
            return fail(effect.path, ':', own.line, ": no built-in effect has ", own.taker);
        return fail(effect.path, ':', own.line, ": ", own.taker,
                    " is built in; keep the ranges, choices, conditions and grid that it has in ",
                    example);
    }
    return {};
}

}  // namespace afterglow
