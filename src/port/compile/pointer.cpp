#include "port/compile/pointer.hpp"

#include <algorithm>

#include "port/compile/unroll.hpp"

namespace afterglow::port {
namespace {

/// As Axis::to_new() for an enlargement, and Axis::to_old() for an effect.
Formula through_grid(const Formula& place, const Step& step, size_t axis) {
    const auto& [size, span, parts, shift, shape] = step.mapping;
    return step.enlarges() ? (place * parts[axis] + shift[axis]) / span[axis]
                           : (place * span[axis] - shift[axis]) / parts[axis];
}

/// The place that one step shows, if it runs.
Result<Pair> through_code(const ShaderPass& shader, size_t index, const Pair& place) {
    std::string text;
    for (const CodePiece& piece : shader.code.pieces) text += piece.text + '\n';
    TRY(const Module code, parse_module(text, shader.name));
    Scope given;
    for (const auto& [name, type, values] : shader.uniforms) {
        if (type != "vec3") given[name] = {values, type[0] == 'i'};
    }
    const Step& step = shader.pass.steps[index];
    const bool by_cells = step.stage->kind == StageKind::remap;
    const Pair from("cell_x", "cell_y",
                    [&](size_t axis) { return by_cells ? floor(place[axis]) : place[axis]; });
    const std::string& function = by_cells ? step.stage->function : step.settings.definition->bend;
    TRY(const Components to, unroll(code, shader.code.prefixes[index] + function,
                                    {{{from.x, from.y}, by_cells}}, given));
    if (to.parts.size() != 2) return fail(quote(function), " gives no place");

    const auto on = std::ranges::find_if(shader.code.uniforms, [index](const UniformSlot& slot) {
        return slot.step == index && slot.prelude == Handles::on;
    });
    return Pair("place_x", "place_y", [&](size_t axis) {
        return pick(given.at(on->name).parts[0] > 0, to.parts[axis] + (place[axis] - from[axis]),
                    place[axis]);
    });
}

/// Lua allows a function only 200 locals.
bool fits_a_function(const Pair& place) {
    constexpr size_t most_locals = 180;
    const auto same = [](std::string_view name, auto&&... /*rest*/) { return std::string(name); };
    FormulaWriter write({same, same, same, same});
    write.list(std::array{place.x, place.y});
    return write.locals() <= most_locals;
}

}  // namespace

void trace_pointer(Recipe& recipe) {
    Pair place("place_x", "place_y", [&](size_t axis) {
        return Formula::variable(axis == 0 ? "x" : "y", 0.5) * recipe.passes.back().size()[axis];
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
                place = {"place_x", "place_y",
                         [&](size_t axis) { return through_grid(place[axis], step, axis); }};
            } else if (const auto shown = through_code(shader, i, place);
                       shown && fits_a_function(*shown)) {
                place = *shown;
            } else {
                recipe.unfollowed.push_back(effect.title);
            }
        }
    }
    recipe.pointer = place;
}

}  // namespace afterglow::port
