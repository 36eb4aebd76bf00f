// A later pass reads an earlier one by calling it, so each stage that reads its neighbours
// multiplies the work before it.

#include "port/print/sprite.hpp"

#include <algorithm>

#include "port/compile/refusal.hpp"
#include "port/print/words.hpp"

namespace afterglow::port {
namespace {

std::string in_pass(std::string_view name, int pass) { return concat(name, "_in", pass + 1); }

bool has_buffer(const Settings& settings) {
    return std::ranges::count(settings.stages(), StageKind::buffer, &Stage::kind) > 0;
}

}  // namespace

Result<> check_material(const Recipe& recipe) {
    constexpr int most_samplings = 2;
    int samplings = 0;
    for (const ShaderPass& shader : recipe.passes) {
        for (const Step& step : shader.pass.steps) {
            const Definition& effect = *step.settings.definition;
            if (effect.grid || !step.effect || effect.screen_pitch > 0)
                return fail("it changes the picture's size, or draws a screen");
            RETURN_IF_FAILED(refuse_if(has_buffer, step.settings,
                                       "needs a picture of its own to work in", "remove it"));
            samplings += step.stage->kind == StageKind::sample ? 1 : 0;
        }
    }
    if (recipe.passes.empty()) return fail("it changes no pixel");
    if (samplings > most_samplings)
        return fail("more than ", most_samplings, " of its steps read their neighbours");
    return {};
}

std::string material_body(const Recipe& recipe, Supply supply, std::string_view texel) {
    supply.size = "vec2(sprite_size)";
    supply.frame = [](int target) {
        return concat(target == source_target ? "sprite_at" : in_pass("shade", target), "(inside)");
    };
    std::string text = concat(
        "ivec2 sprite_corner;\nivec2 sprite_size;\n\nvec4 sprite_at(ivec2 cell) {\n"
        "    ivec2 place = sprite_corner + cell;\n    return ",
        texel, ";\n}\n\n", fill("formulas.glsl"));
    std::string calls;
    int pass = 0;
    for (const ShaderPass& shader : recipe.passes) {
        const std::string body = standalone_body(recipe, shader, supply);
        const Module own = parse_module(body, shader.name).value();
        // Another pass, or a control of the material, may have the same name.
        const auto renamed = [&](std::string_view name, bool /*called*/) {
            const bool is_own = std::ranges::count(own, name, &Declaration::name) > 0;
            return is_own ? in_pass(name, pass) : std::string(name);
        };
        text += concat("\n// ", shader.title, ".\n\n", rename_in(body, renamed), '\n');
        calls += concat("    ", renamed("prepare", true), "();\n");
        ++pass;
    }
    return concat(text, "\nvec4 sprite_color(ivec2 cell) {\n", calls, "    return ",
                  in_pass("shade", pass - 1), "(cell);\n}");
}

std::string table_uniform(size_t table) { return concat("table", table + 1); }

bool is_variable(const Declaration& declaration) {
    const Words code(declaration.text);
    return code[3].text == ";";
}

}  // namespace afterglow::port
