#include "port/pointer.hpp"

#include <algorithm>

#include "port/unroll.hpp"

namespace afterglow::port {
namespace {

/// As Axis::to_new() for an enlargement, and Axis::to_old() for an effect.
Formula through_grid(const Formula& place, const MappingFormulas& mapping, size_t axis,
                     bool enlarges) {
    const auto& [size, span, parts, shift] = mapping;
    if (span[axis] == parts[axis] && shift[axis] == "0") return place;
    const std::string moved =
        shift[axis] == "0" ? "" : concat(enlarges ? " + " : " - ", shift[axis]);
    return concat('(', place, " * ", (enlarges ? parts : span)[axis], moved, ") / ",
                  (enlarges ? span : parts)[axis]);
}

Scope uniforms_of(const ShaderPass& shader, Variables& variables) {
    Scope scope;
    for (const auto& [name, type, values] : shader.uniforms) {
        if (type == "vec3") continue;
        Components& given = scope[name] = {values, type[0] == 'i'};
        // A control may be an int.
        for (Formula& part : given.parts) {
            if (type == "int" && !parse_number(part))
                part = variables.define("bent", concat("1.0 * ", part));
        }
    }
    return scope;
}

/// The place that one step shows, if it runs.
Result<Pair> through_code(const ShaderPass& shader, size_t index, const Pair& place,
                          Variables& variables) {
    std::string text;
    for (const CodePiece& piece : shader.code.pieces) text += piece.text + '\n';
    TRY(const Module code, parse_module(text, shader.name));
    const Scope given = uniforms_of(shader, variables);
    const Step& step = shader.pass.steps[index];
    const bool by_cells = step.stage->kind == StageKind::remap;
    const Pair from = variables.define("cell_x", "cell_y", [&](size_t axis) {
        return by_cells ? concat("floor(", place[axis], ')') : place[axis];
    });
    const std::string& function = by_cells ? step.stage->function : step.settings.definition->bend;
    TRY(const Components to, unroll(code, shader.code.prefixes[index] + function,
                                    {{{from[0], from[1]}, by_cells}}, given, variables));
    if (to.parts.size() != 2) return fail(quote(function), " gives no place");

    const auto on = std::ranges::find_if(shader.code.uniforms, [index](const UniformSlot& slot) {
        return slot.step == index && slot.prelude == Handles::on;
    });
    return variables.define("place_x", "place_y", [&](size_t axis) {
        const Formula moved = by_cells
                                  ? concat(to.parts[axis], " + ", place[axis], " - ", from[axis])
                                  : to.parts[axis];
        return pick(given.at(on->name).parts[0] + " > 0", moved, place[axis]);
    });
}

}  // namespace

void trace_pointer(Recipe& recipe, std::span<const std::vector<StepLayout>> layouts) {
    Variables& variables = recipe.variables;
    Pair place = variables.define("place_x", "place_y", [&](size_t axis) {
        return concat(axis == 0 ? 'x' : 'y', " * ", recipe.passes.back().size[axis]);
    });
    for (int target = int(recipe.passes.size()) - 1; target != source_target;
         target = recipe.passes[target].pass.input) {
        const ShaderPass& shader = recipe.passes[target];
        for (size_t i = shader.pass.steps.size(); i-- > 0;) {
            const Step& step = shader.pass.steps[i];
            const Definition& effect = *step.settings.definition;
            const StageKind kind = step.stage->kind;
            const bool moves = kind == StageKind::remap
                                   ? step.effect && !effect.grid
                                   : kind == StageKind::sample && !effect.bend.empty();
            if (!moves) {
                place = variables.define("place_x", "place_y", [&](size_t axis) {
                    return through_grid(place[axis], layouts[target][i].mapping, axis,
                                        step.enlarges());
                });
            } else if (const Result<Pair> shown = through_code(shader, i, place, variables)) {
                place = *shown;
            } else {
                recipe.unfollowed.push_back(effect.title);
            }
        }
    }
    recipe.pointer = place;
}

}  // namespace afterglow::port
