#include "app/editing/code_edits.hpp"

#include <algorithm>
#include <cmath>

#include "app/editing/stack_edits.hpp"
#include "effect/carried.hpp"
#include "look/link.hpp"

namespace afterglow {
namespace {

/// Compiles each stage alone, so that a fault in a line of ours is one in how it is called.
Result<> try_code(const Layer& effect, Renderer& renderer) {
    const Definition& definition = *effect.definition;
    Look alone{.effects = {effect}, .found_grid = ArtGrid{{1, 0}, {1, 0}}};
    TRY(const Plan plan, make_plan(alone, {64, 64}, 0, {.fuse = false}));
    for (const Pass& pass : plan.passes) {
        const Stage& stage = pass.head();
        if (pass.steps[0].purpose != Purpose::effect || stage.kind == StageKind::cpu) continue;
        const auto discard = [](const auto&) {};
        Result<> compiled = stage.is_function() ? renderer.compile(pass).map(discard)
                                                : renderer.compile(definition).map(discard);
        if (compiled) continue;
        const std::string& fault = compiled.error().message;
        if (fault.starts_with(definition.path + ':') && fault[definition.path.size() + 1] != ' ')
            return compiled;
        return fail(definition.path, ':', stage.line,
                    ": the function does not suit its kind of stage, or a name is taken (", fault,
                    ')');
    }
    return {};
}

/// A value that the new header has no room for goes to the nearest, or else back to its default.
Layer carried_over(Layer layer, const SharedDefinition& fresh) {
    for (const Param& param : fresh->params) {
        const auto index = layer.definition->find_param(param.name);
        if (!index || !param.is_numeric() || !layer.definition->params[*index].is_numeric())
            continue;
        if (layer.tracks[*index] == Track{{layer.definition->params[*index].initial}}) continue;
        for (Key& key : layer.tracks[*index]) {
            const double value = std::get<double>(key.value);
            key.value = std::clamp(param.type == Type::integer ? std::round(value) : value,
                                   param.min, param.max);
        }
    }
    Problems expected;
    return redefine(layer, fresh, expected);
}

Result<> check_length(const Look& look) {
    if (format_link(fit_to_link(look)).size() <= limits::link_bytes) return {};
    return fail("the look's link would be over the limit of ", limits::link_bytes / 1024,
                " kB; make the code shorter");
}

}  // namespace

Result<> rewrite_effect(Session& session, Renderer& renderer, size_t index,
                        std::string_view packed) {
    TRY(const SharedDefinition fresh, unpack_effect(packed));
    Look look = session.editor.look();
    Layer& effect = look.effects[index];
    // On its way to the next, a header may pass through any other.
    const bool goes_on = session.rewriting && session.rewriting->result == effect;
    const Layer origin = goes_on ? session.rewriting->origin : effect;
    effect = carried_over(origin, fresh);
    effect.off = effect.is_in_picture = false;
    RETURN_IF_FAILED(try_code(effect, renderer));
    RETURN_IF_FAILED(check_length(look));
    session.rewriting = {origin, effect};
    session.editor.commit(std::move(look), "code");
    return {};
}

Result<> add_written_effect(Session& session, Renderer& renderer, std::string_view packed) {
    TRY(const SharedDefinition fresh, unpack_effect(packed));
    Look look = session.editor.look();
    RETURN_IF_FAILED(try_code(look.effects.emplace_back(default_layer(fresh)), renderer));
    RETURN_IF_FAILED(check_length(look));
    // One transition takes the place of another, with its picture and its keyframes.
    const auto selected = session.editor.layer(session.editor.selection());
    if (fresh->role(Role::transition) && selected && selected->plays(Role::transition))
        return rewrite_effect(session, renderer, session.editor.selection(), packed);
    return add_effect(session.editor, fresh, session.fitted());
}

}  // namespace afterglow
