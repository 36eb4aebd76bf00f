// Godot 4: a node that shows a viewport through the look, and a material for sprites.

#include <algorithm>
#include <cmath>
#include "effect/param_glsl.hpp"
#include "port/compile/portable.hpp"
#include "port/files/bundle.hpp"
#include "port/print/sprite.hpp"
#include "port/targets/targets.hpp"

namespace afterglow::port {
namespace {

std::string shader_literal(const Param& param, const Value& value) {
    if (const auto* color = std::get_if<Color>(&value)) {
        const auto unit = [](int level) {
            return real_literal(std::round(level * 1e4 / 255) / 1e4);
        };
        return concat("vec3(", unit(color->r), ", ", unit(color->g), ", ", unit(color->b), ')');
    }
    if (param.type == Type::flag) return value == Value(1.0) ? "true" : "false";
    const double number = std::get<double>(value);
    return param.type == Type::number ? real_literal(number) : concat(number);
}

std::string godot_uniform(std::string_view name, const Param& param, const Value& value) {
    const std::string hint = param.is_numeric()
                                 ? concat(" : hint_range(", shader_literal(param, param.min), ", ",
                                          shader_literal(param, param.max), ')')
                                 : "";
    return concat("// ", param.help, "\nuniform ", glsl_type(param.type), ' ', name, hint, " = ",
                  shader_literal(param, value), ";\n");
}

constexpr Dialect godot_shaders = {
    .translate = to_godot,
    .sampler = "uniform sampler2D @_texture : filter_linear, repeat_disable;\n",
    .parameter = godot_uniform,
};

std::string gdscript_control(const Control& control) {
    const Param& param = control.param;
    const std::string help = concat("## ", param.help, "\n@export");
    const std::string value = initial_value(control);
    if (param.type == Type::flag) return concat(help, " var ", control.name, " := ", value);
    if (param.type == Type::color)
        return concat(help, "_color_no_alpha var ", control.name, " := Color8", value);
    return concat(help, "_range(", param.min, ", ", param.max, ") var ", control.name,
                  param.type == Type::number ? ": float = " : ": int = ", value);
}

std::string gdscript_heading(std::string_view title) {
    return concat("@export_group(\"", replace_all(replace_all(title, "\\", "\\\\"), "\"", "\\\""),
                  "\")");
}

std::string gdscript_palettes(std::span<const std::string> palettes) {
    return concat("## ", palette_help, "\n@export_enum(", quoted_list(palettes),
                  ") var palette := \"", palettes[0], '"');
}

constexpr Language gdscript = {
    .comment = "#",
    .nothing = "pass  ",
    .uniform = "&",
    .number = "var $1: float = $2",
    .target = "var $1 := $2",
    .constant = "const $1 := $2",
    .names = "const $1 := [$2]",
    .integer = "int($2)",
    .color = "rgb($2)",
    .place = "Vector2($2)",
    .real = "float($1)",
    .functions = Case::snake,
    .variables = Case::snake,
    .declare = gdscript_control,
    .heading = gdscript_heading,
    .palette_control = gdscript_palettes,
};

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
            {"body", replace_all(threaded(translate(body, godot_shaders)), "inspected_", "")},
            {"resources", std::string(trim(resources))},
            {"tables", std::string(trim(tables))}};
}

}  // namespace

constinit const PortTarget godot_target = {
    "godot",
    "Godot 4",
    "A node to drop above a 2D or 3D game, and a material for sprites.",
    "Run in Godot 4.6 on all three renderers, with the same pixels as here.",
    PortTarget::shaders,
    check_portable};

Result<PortFiles> write_godot(const PortRequest& request, Gaps& readme) {
    TRY(const Recipe recipe, engine_recipe(request, Runtime::game, readme));
    TRY(const std::optional<Recipe> sprite, sprite_recipe(request, readme));
    Bundle bundle(recipe, godot_target);
    bundle.shaders("afterglow/shaders", ".gdshader", godot_shaders)
        .script("afterglow/recipe.gd", gdscript)
        .plain("afterglow/", "afterglow.tscn afterglow.gd passes.gd overlay.gd")
        .tables("afterglow/tables", ".import")
        .plain("", "demo.tscn project.godot");
    if (sprite) {
        const Gaps gaps = godot_material(*sprite);
        bundle.text("afterglow/sprite.gdshader", gaps).text("afterglow/sprite.tres", gaps);
    }
    return bundle.files();
}

}  // namespace afterglow::port
