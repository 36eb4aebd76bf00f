// A later pass reads an earlier one by calling it, so each stage that reads its neighbours
// multiplies the work before it.

#include "port/sprite.hpp"

#include <algorithm>

#include "port/refusal.hpp"
#include "port/standalone.hpp"
#include "port/words.hpp"

namespace afterglow::port {
namespace {

std::string in_pass(std::string_view name, int pass) { return concat(name, "_in", pass + 1); }

std::string table_uniform(size_t table) { return concat("table", table + 1); }

/// It reads the variables `ivec2 sprite_corner` and `ivec2 sprite_size`, and ends with `vec4
/// sprite_color(ivec2 cell)`. `texel` reads the sheet at the ivec2 `place`.
std::string material_body(const Recipe& recipe, Supply supply, std::string_view texel) {
    supply.size = "vec2(sprite_size)";
    supply.frame = [](int target) -> Sampling {
        return {.texel = concat(target == source_target ? "sprite_at" : in_pass("shade", target),
                                "(inside)")};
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

bool has_buffer(const Settings& settings) {
    return std::ranges::count(settings.stages(), StageKind::buffer, &Stage::kind) > 0;
}

bool is_variable(const Declaration& declaration) {
    const Words code(declaration.text);
    return code[3].text == ";";
}

/// Godot has no global variables, and only fragment() can name the sprite's texture. So the
/// variables become a struct, which goes with the texture to each function that needs either.
std::string threaded(std::string_view body) {
    std::string fields;
    std::string rest;
    NameSet variables;
    NameSet takers;
    const Module declarations = parse_module(body, "sprite").value();
    for (const Declaration& declaration : declarations) {
        if (is_variable(declaration)) {
            variables.insert(declaration.name);
            const Words code(declaration.text);
            fields += concat("    ", code[1].text, ' ', declaration.name, ";\n");
            continue;
        }
        const auto is_passed = [&](const std::string& name) {
            return name == "sprite_sheet" || variables.contains(name) || takers.contains(name);
        };
        if (std::ranges::any_of(declaration.mentions, is_passed)) takers.insert(declaration.name);
        Words code(declaration.text);
        for (size_t i = 1; i < code.end(); ++i) {
            if (!code.is_name(i)) continue;
            if (variables.contains(code[i].text)) code[i].written.insert(0, "sprite_state.");
            if (!takers.contains(code[i].text) || !code.is_called(i)) continue;
            code[i + 1].written +=
                concat(code[i].depth == 0 ? "sampler2D sprite_sheet, inout Sprite sprite_state"
                                          : "sprite_sheet, sprite_state",
                       code[i + 2].text == ")" ? "" : ", ");
        }
        rest += concat("\n\n", trim(code.written()));
    }
    return concat("struct Sprite {\n", fields, "};", rest);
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

Gaps godot_material(const Recipe& recipe) {
    std::string uniforms =
        concat("uniform int palette : hint_enum(\"", join(recipe.palettes, "\", \""), "\") = 0;\n");
    for (const Control& control : recipe.controls)
        uniforms += godot_uniform(control.name, control.param, control.value);
    std::string resources;
    std::string tables;
    for (size_t i = 0; i < recipe.tables.size(); ++i) {
        uniforms += concat("uniform sampler2D ", table_uniform(i), ";\n");
        resources += concat("[ext_resource type=\"Texture2D\" path=\"tables/",
                            recipe.tables[i].name, ".png\" id=\"", table_uniform(i), "\"]\n");
        tables += concat("shader_parameter/", table_uniform(i), " = ExtResource(\"",
                         table_uniform(i), "\")\n");
    }
    // A uniform of the inspector's has the same name as the variable that it sets.
    const Supply supply{
        .control = [](const Control& control) { return "inspected_" + control.name; },
        .playing = "play_keyframes",
        .palette = "inspected_palette",
        .time = "sprite_time()",
        .table =
            [](size_t table) {
                return concat("texelFetch(", table_uniform(table), ", inside, 0)");
            }};
    const std::string body = material_body(recipe, supply, "texelFetch(sprite_sheet, place, 0)");
    return {{"uniforms", std::string(trim(uniforms))},
            {"body", replace_all(threaded(translate(body, Dialect::godot)), "inspected_", "")},
            {"resources", std::string(trim(resources))},
            {"tables", std::string(trim(tables))}};
}

Gaps unity_material(const Recipe& recipe) {
    std::string properties =
        concat("_palette (\"Palette: ", join(recipe.palettes, ", "), "\", Float) = 0\n");
    std::string uniforms = "float _palette;\n";
    for (const auto& [name, group, param, value, keyframes, effect, is_borrowed] :
         recipe.controls) {
        const std::string head = concat('_', name, " (\"", label_of(name), "\", ");
        if (const auto* color = std::get_if<Color>(&value)) {
            // A Color would be turned into linear light.
            properties +=
                concat(head, "Vector) = (", color->r, ", ", color->g, ", ", color->b, ", 0)\n");
        } else {
            properties +=
                concat(param.type == Type::flag      ? "[ToggleUI] "
                       : param.type == Type::integer ? "[IntRange] "
                                                     : "",
                       head,
                       param.type == Type::flag ? "Float"
                                                : concat("Range(", param.min, ", ", param.max, ')'),
                       ") = ", std::get<double>(value), '\n');
        }
        uniforms += concat(param.type == Type::color ? "float4 _" : "float _", name, ";\n");
    }
    std::vector<std::string> tables;
    for (size_t i = 0; i < recipe.tables.size(); ++i) {
        properties +=
            concat("[HideInInspector] _", table_uniform(i), " (\"\", 2D) = \"black\" {}\n");
        uniforms += concat("Texture2D<float4> _", table_uniform(i), ";\n");
        tables.push_back(concat('"', recipe.tables[i].name, '"'));
    }
    const Supply supply{.control =
                            [](const Control& control) {
                                const Type type = control.param.type;
                                return concat('_', control.name,
                                              type == Type::flag    ? " > 0.5"
                                              : type == Type::color ? ".rgb / 255.0"
                                                                    : "");
                            },
                        .playing = "_play_keyframes > 0.5",
                        .palette = "_palette + 0.5",
                        .time = "sprite_time()",
                        .table =
                            [](size_t table) {
                                return concat('_', table_uniform(table),
                                              ".Load(ivec3(inside.x, # - 1 - inside.y, 0))");
                            }};
    // In HLSL a global is a uniform, unless it is static.
    std::string body;
    const Module declarations =
        parse_module(material_body(recipe, supply, "sheet_at(place)"), "sprite").value();
    for (const Declaration& declaration : declarations) {
        Words code(declaration.text);
        if (is_variable(declaration)) code[1].written.insert(0, "static ");
        body += concat(is_variable(declaration) ? "\n" : "\n\n", trim(code.written()));
    }
    return {{"properties", std::string(trim(properties))},
            {"uniforms", std::string(trim(uniforms))},
            {"body", translate(trim(body), Dialect::hlsl)},
            {"tables", join(tables, ", ")}};
}

}  // namespace afterglow::port
