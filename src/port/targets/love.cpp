// LÖVE 11.

#include "port/compile/portable.hpp"
#include "port/files/bundle.hpp"
#include "port/targets/targets.hpp"

namespace afterglow::port {
namespace {

constexpr Language lua = {
    .comment = "--",
    .gpu = "gpu:",
    .values = "values.",
    .number = "local $1 = $2",
    .target = "local $1 = $2",
    .constant = "local $1 = $2",
    .names = "local $1 = { $2 }",
    .color = "rgb($2, $1)",
    .place = "$2",
    .declare =
        [](const Control& control) {
            return concat("-- ", help_of(control.param), '\n', control.name, " = ",
                          control.param.type == Type::color ? "rgb" : "", initial_value(control),
                          ',');
        },
};

void to_love(Words& code) {
    avoid(code,
          "number effect position Image Texel noise1 noise2 noise3 noise4 shadow2D texture2D");
}

}  // namespace

constinit const PortTarget love_target = {
    "love",
    "LÖVE 11",
    "A module whose two calls go round your game's drawing, and a demo.",
    "Run in LÖVE 11.4, with the same pixels as here.",
    PortTarget::shaders,
    check_portable};

Result<PortFiles> write_love(const PortRequest& request, Gaps& readme) {
    TRY(const Recipe recipe, engine_recipe(request, Runtime::game, readme));
    constexpr size_t lua_locals = 188;  // Lua allows a function 200, its arguments included
    if (most_locals(recipe, lua) > lua_locals)
        return fail("this look has too many passes for one Lua function; port it in two halves");
    return Bundle(recipe, love_target)
        .shaders("afterglow/shaders", ".glsl", {to_love})
        .script("afterglow/recipe.lua", lua)
        .plain("afterglow/", "init.lua gpu.lua framing.lua playback.lua")
        .tables("afterglow/tables")
        .text("main.lua")
        .files();
}

}  // namespace afterglow::port
