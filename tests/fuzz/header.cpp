#include "effect/header.hpp"

#include "effect/catalogue.hpp"
#include "effect/vetting.hpp"
#include "fuzz/target.hpp"
#include "plan/pass_code.hpp"

void afterglow::fuzz(ByteView input) {
    const Catalogue& catalogue = builtin_catalogue();
    const bool as_scene = text_of(input).find("@stage") == std::string_view::npos;
    const auto effect = parse_definition(as_scene ? "scenes/fuzzed.glsl" : "effects/fuzzed.glsl",
                                         text_of(input), catalogue.library);
    if (!accepted(effect) || as_scene) return;

    accepted(vet_effect(**effect, catalogue.effects));

    // Whatever the parser lets through, the planner must be able to take.
    const Look look{.effects = {default_layer(*effect)}};
    const auto plan = make_plan(look, {64, 48}, 1);
    if (!accepted(plan)) return;
    for (const Pass& pass : plan->passes) {
        if (pass.head().is_function()) glsl_es_shader(write_pass(pass));
    }
}
