// Unity: a camera component, a renderer feature for URP, and a material for sprites.

#include <algorithm>
#include "effect/param_glsl.hpp"
#include "port/compile/portable.hpp"
#include "port/files/bundle.hpp"
#include "port/print/sprite.hpp"
#include "port/targets/targets.hpp"

namespace afterglow::port {
namespace {

/// A Unity material can set no vector of integers.
std::string hlsl_uniform(std::string_view type, std::string_view name) {
    if (type != "ivec2") return concat(type, ' ', name, ';');
    return concat("vec2 _", name, "; static ivec2 ", name, " = ivec2(_", name, ");");
}

/// Unity's textures have their bottom row first, on every platform.
constexpr Dialect hlsl = {
    .translate = to_hlsl,
    .sampler = "Texture2D<float4> @_texture;\n",
    .texel = "@_texture.Load(ivec3(inside.x, # - 1 - inside.y, 0))",
    .uniform = hlsl_uniform,
};

std::string verbatim(std::string_view text) {
    return concat("@\"", replace_all(text, "\"", "\"\""), '"');
}

std::string csharp_control(const Control& control) {
    const Param& param = control.param;
    const std::string help = concat("[Tooltip(", verbatim(param.help), ')');
    const std::string value = initial_value(control);
    if (param.type == Type::flag)
        return concat(help, "]\npublic bool ", control.name, " = ", value, ';');
    if (param.type == Type::color)
        return concat(help, "]\npublic Color ", control.name, " = Rgb", value, ';');
    return concat(help, ", Range(", param.min, "f, ", param.max, "f)]\npublic ",
                  param.type == Type::number ? "double " : "int ", control.name, " = ", value, ';');
}

std::string csharp_heading(std::string_view title) {
    return concat("[Header(", verbatim(title), ")]");
}

std::string csharp_palettes(std::span<const std::string> palettes) {
    std::vector<std::string> names;
    for (const std::string& name : palettes) {
        // With a capital, it is no keyword.
        const std::string word = recased(glsl_name(name), Case::pascal);
        names.push_back((word[0] >= '0' && word[0] <= '9') || std::ranges::count(names, word) > 0
                            ? '_' + glsl_name(name)
                            : word);
    }
    return concat("public enum Palette { ", join(names, ", "), " }\n[Tooltip(\"", palette_help,
                  "\")]\npublic Palette palette;");
}

constexpr Language csharp = {
    .end = ";",
    .number = "double $1 = $2",
    .target = "var $1 = $2",
    .constant = "const double $1 = $2",
    .names = "static readonly string[] $1 = { $2 }",
    .integer = "(int)$2",
    .color = "Rgb($2)",
    .place = "Place($2)",
    .real = "(double)$1",
    .functions = Case::pascal,
    .lacks_int_vectors = true,
    .has_palette_enum = true,
    .declare = csharp_control,
    .heading = csharp_heading,
    .palette_control = csharp_palettes,
};

/// C# can name a field at run time only by reflection, which allocates.
Gaps csharp_accessors(const Recipe& recipe) {
    std::vector<std::string> getters;
    std::vector<std::string> setters;
    for (const Control& control : recipe.controls) {
        const std::string& name = control.name;
        const bool is_side = name.ends_with("_words_" + control.param.name) ||
                             name.ends_with("_picture_" + control.param.name);
        if (!control.param.is_numeric() || !(name == recipe.fade || is_side || is_fired(control)))
            continue;
        const std::string test = concat("if (parameter == \"", name, "\") ");
        getters.push_back(concat(test, "return ", name, ';'));
        setters.push_back(concat(
            test, name, control.param.type == Type::integer ? " = (int)value;" : " = value;"));
    }
    return {{"getters", join(getters, "\n")}, {"setters", join(setters, "\n")}};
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
            {"body", translate(trim(body), hlsl)},
            {"tables", join(tables, ", ")}};
}

}  // namespace

constinit const PortTarget unity_target = {
    "unity",
    "Unity",
    "A camera component, a renderer feature for URP, and a material for sprites.",
    "Not run in Unity. The HLSL is compiled by glslang and vkd3d and the C# by Mono; "
    "together they draw the same pixels as here.",
    PortTarget::shaders,
    check_portable};

Result<PortFiles> write_unity(const PortRequest& request, Gaps& readme) {
    TRY(const Recipe recipe, engine_recipe(request, Runtime::game, readme));
    TRY(const std::optional<Recipe> sprite, sprite_recipe(request, readme));
    std::string passes = shader_text("unity/pass.shader", nullptr, hlsl) + '\n';
    for (const ShaderPass& pass : recipe.passes) {
        passes += shader_text("unity/pass.shader", &pass, hlsl) + '\n';
    }
    Bundle bundle(recipe, unity_target);
    bundle
        .text("Afterglow/Resources/Afterglow/Look.shader", {{"passes", std::string(trim(passes))}})
        .script("Afterglow/AfterglowLook.Recipe.cs", csharp, csharp_accessors(recipe))
        .plain("Afterglow/",
               "AfterglowLook.cs AfterglowGpu.cs Editor/AfterglowTables.cs Present.shader")
        .tables("Afterglow/Resources/Afterglow/Tables")
        .text("AfterglowURP/AfterglowFeature.cs");
    if (sprite) {
        const Gaps gaps = unity_material(*sprite);
        bundle.text("Afterglow/Resources/Afterglow/Sprite.shader", gaps)
            .text("Afterglow/AfterglowSprite.cs", gaps);
    }
    return bundle.files();
}

}  // namespace afterglow::port
