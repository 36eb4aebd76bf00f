#include "port/engines.hpp"

#include <algorithm>
#include <ranges>

#include "effect/param_glsl.hpp"
#include "image/png.hpp"
#include "port/retroarch.hpp"
#include "port/script.hpp"
#include "port/shader.hpp"
#include "port/sprite.hpp"

namespace afterglow::port {
namespace {

std::string shader_text(std::string_view path, const ShaderPass& pass, Dialect dialect) {
    return fill(path,
                {{"name", pass.name}, {"title", pass.title}, {"body", shader_body(pass, dialect)}});
}

std::string edge_text(std::string_view path, Dialect dialect) {
    return fill(
        path, {{"name", "edge"},
               {"title", "Where the look meets the game, before its first pass and after its last"},
               {"body", edge_body(dialect)}});
}

/// Gathers a port's files. Each has the same path as its template has in the target's folder.
class Bundle {
public:
    Bundle(const Recipe& recipe, std::string_view target) : recipe_(recipe), target_(target) {}

    /// A file for each pass, named after it, from the template "pass" with this extension.
    Bundle& shaders(std::string_view folder, std::string_view extension, Dialect dialect) {
        const std::string path = concat(target_, '/', folder, "/pass", extension);
        for (const ShaderPass& pass : recipe_.passes) {
            files_.push_back(text_file(concat(folder, '/', pass.name, extension),
                                       shader_text(path, pass, dialect)));
        }
        files_.push_back(text_file(concat(folder, "/edge", extension), edge_text(path, dialect)));
        return *this;
    }

    Bundle& text(const std::string& path, const Gaps& gaps = {}) {
        files_.push_back(text_file(path, fill(concat(target_, '/', path), gaps)));
        return *this;
    }

    /// Files that are the same for every look.
    Bundle& plain(std::string_view folder, std::string_view names) {
        for (const std::string_view name : words(names)) text(concat(folder, name));
        return *this;
    }

    Bundle& script(const std::string& path, Language language) {
        return text(path, script_gaps(recipe_, language));
    }

    /// `settings` is the extension of a file that tells the engine how to import each.
    Bundle& tables(std::string_view folder, std::string_view settings = "") {
        for (const auto& [name, picture] : recipe_.tables) {
            const std::string path = concat(folder, '/', name, ".png");
            files_.push_back({path, encode_png(*picture.image, {.keep_hidden = true})});
            if (settings.empty()) continue;
            files_.push_back(text_file(concat(path, settings),
                                       fill(concat(target_, '/', folder, "/table.png", settings))));
        }
        return *this;
    }

    std::vector<PortFile> files() { return std::move(files_); }

private:
    const Recipe& recipe_;
    std::string_view target_;
    std::vector<PortFile> files_;
};

std::vector<PortFile> webgl_files(const Recipe& recipe) {
    return Bundle(recipe, "webgl")
        .shaders("afterglow/shaders", ".frag", Dialect::glsl_es)
        .script("afterglow/recipe.js", Language::javascript)
        .text("afterglow/playback.d.ts", type_gaps(recipe))
        .plain("afterglow/",
               "playback.js files.js look.js look.d.ts gpu.js framing.js "
               "three-pass.js three-pass.d.ts pixi-filter.js pixi-filter.d.ts")
        .tables("afterglow/tables")
        .text("index.html")
        .files();
}

Result<std::vector<PortFile>> love_files(const Recipe& recipe) {
    constexpr size_t lua_locals = 188;  // Lua allows a function 200, its arguments included
    if (most_locals(recipe) > lua_locals)
        return fail("this look has too many passes for one Lua function; port it in two halves");
    return Bundle(recipe, "love")
        .shaders("afterglow/shaders", ".glsl", Dialect::love)
        .script("afterglow/recipe.lua", Language::lua)
        .plain("afterglow/", "init.lua gpu.lua framing.lua playback.lua")
        .tables("afterglow/tables")
        .text("main.lua")
        .files();
}

/// `sprite` is null for a look that cannot be a material.
std::vector<PortFile> godot_files(const Recipe& recipe, const Recipe* sprite) {
    Bundle bundle(recipe, "godot");
    bundle.shaders("afterglow/shaders", ".gdshader", Dialect::godot)
        .script("afterglow/recipe.gd", Language::gdscript)
        .plain("afterglow/", "afterglow.tscn afterglow.gd passes.gd overlay.gd")
        .tables("afterglow/tables", ".import")
        .plain("", "demo.tscn project.godot");
    if (sprite) {
        const Gaps gaps = godot_material(*sprite);
        bundle.text("afterglow/sprite.gdshader", gaps).text("afterglow/sprite.tres", gaps);
    }
    return bundle.files();
}

std::vector<PortFile> unity_files(const Recipe& recipe, const Recipe* sprite) {
    std::string passes = edge_text("unity/pass.shader", Dialect::hlsl) + '\n';
    for (const ShaderPass& pass : recipe.passes) {
        passes += shader_text("unity/pass.shader", pass, Dialect::hlsl) + '\n';
    }
    Bundle bundle(recipe, "unity");
    bundle
        .text("Afterglow/Resources/Afterglow/Look.shader", {{"passes", std::string(trim(passes))}})
        .script("Afterglow/AfterglowLook.Recipe.cs", Language::csharp)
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

Result<> check_live_names(PortRequest request, const Recipe& recipe, Host host) {
    for (const std::string& name : live_names(request).value_or(NameSet())) {
        if (std::ranges::count(recipe.controls, name, &Control::name) > 0) continue;
        request.live = "all";
        TRY(const Recipe whole, make_recipe(request, host));
        return fail(quote(name), " is no control of this look; use all, none, or any of ",
                    join(whole.controls | std::views::transform(&Control::name), ", "));
    }
    return {};
}

/// Names from this look, for its README's examples.
Gaps readme_gaps(const Recipe& recipe) {
    const auto first = std::ranges::find(recipe.controls, Type::flag,
                                         [](const Control& control) { return control.param.type; });
    const std::string unfollowed = join(recipe.unfollowed, ", ");
    return {
        {"switch", first == recipe.controls.end() ? "effect_on" : first->name},
        {"fade", recipe.fade},
        {"loop", real_literal(recipe.loop)},
        {"palette", recipe.palettes.back()},
        {"palettes", concat('`', join(recipe.palettes, "`, `"), '`')},
        {"unfollowed", unfollowed.empty() ? ""
                                          : concat(" Nor is ", escaped_markdown(unfollowed),
                                                   ", whose code is more than plain arithmetic.")}};
}

}  // namespace

Result<std::vector<PortFile>> engine_files(const PortRequest& request, Gaps& gaps) {
    const std::string& target = request.target;
    const Host host = target == "retroarch" ? Host::emulator : Host::game;
    TRY(const Recipe recipe, make_recipe(request, host));
    RETURN_IF_FAILED(check_live_names(request, recipe, host));
    gaps.merge(readme_gaps(recipe));
    gaps["parameters"] = !live_names(request)
                             ? "Numbers, colours and each effect's switch"
                             : "Only the controls that were kept live in this export";
    if (target == "retroarch") return retroarch_files(recipe);
    gaps["engine"] = trim(fill("engine.md", gaps));
    if (target == "webgl") return webgl_files(recipe);
    if (target == "love") return love_files(recipe);

    TRY(const Recipe sprite, make_recipe(request, Host::sprite));
    const Result<> is_material = check_material(sprite);
    gaps["sprite"] = is_material ? std::string(trim(fill(target + "/sprite.md", gaps)))
                                 : concat("This look cannot be a sprite's material: ",
                                          escaped_markdown(is_material.error().message), '.');
    return (target == "godot" ? godot_files : unity_files)(recipe, is_material ? &sprite : nullptr);
}

}  // namespace afterglow::port
