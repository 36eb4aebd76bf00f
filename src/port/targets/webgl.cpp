// WebGL 2, three.js and PixiJS.

#include "port/compile/portable.hpp"
#include "port/files/bundle.hpp"
#include "port/print/data.hpp"
#include "port/targets/targets.hpp"

namespace afterglow::port {
namespace {

Gaps type_gaps(const Recipe& recipe) {
    std::vector<std::string> lines;
    for (const auto& [name, group, param, value, keyframes, effect, is_borrowed] :
         recipe.controls) {
        const char* type = param.type == Type::flag    ? "boolean"
                           : param.type == Type::color ? "Color"
                                                       : "number";
        lines.push_back(concat("/** ", replace_all(help_of(param), "*/", "* /"), " */\n", name,
                               ": ", type, ';'));
    }
    return {{"values", join(lines, "\n")}, {"palettes", quoted_list(recipe.palettes, " | ")}};
}

}  // namespace

constinit const PortTarget webgl_target = {
    "webgl",
    "WebGL 2",
    "An ES module without dependencies, a three.js pass and a PixiJS filter, with types.",
    "Run in Chromium, three.js and PixiJS, with the same pixels as here.",
    PortTarget::shaders,
    check_portable};

Result<PortFiles> write_webgl(const PortRequest& request, Gaps& readme) {
    TRY(const Recipe recipe, engine_recipe(request, Runtime::game, readme));
    return Bundle(recipe, webgl_target)
        .shaders("afterglow/shaders", ".frag", {})
        .text("afterglow/recipe.js", {{"recipe", spread_out(recipe_data(recipe))}})
        .text("afterglow/playback.d.ts", type_gaps(recipe))
        .plain("afterglow/",
               "files.js look.js look.d.ts three-pass.js three-pass.d.ts pixi-filter.js "
               "pixi-filter.d.ts")
        .player("afterglow/player/")
        .tables("afterglow/tables")
        .text("index.html")
        .files();
}

}  // namespace afterglow::port
