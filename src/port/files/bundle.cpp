#include "port/files/bundle.hpp"
#include <algorithm>
#include <ranges>
#include "effect/param_glsl.hpp"
#include "image/png.hpp"
#include "port/print/sprite.hpp"

namespace afterglow::port {
namespace {

Result<> check_live_names(PortRequest request, const Recipe& recipe, Runtime runtime) {
    for (const std::string& name : live_names(request).value_or(NameSet())) {
        if (std::ranges::count(recipe.controls, name, &Control::name) > 0) continue;
        request.live = "all";
        TRY(const Recipe whole, make_recipe(request, runtime));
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

Result<Recipe> engine_recipe(const PortRequest& request, Runtime runtime, Gaps& readme) {
    TRY(Recipe recipe, make_recipe(request, runtime));
    RETURN_IF_FAILED(check_live_names(request, recipe, runtime));
    readme.merge(readme_gaps(recipe));
    readme["parameters"] = !live_names(request)
                               ? "Numbers, colours and each effect's switch"
                               : "Only the controls that were kept live in this export";
    const bool has_actions = runtime == Runtime::game &&
                             (std::ranges::any_of(recipe.controls, is_fired) ||
                              std::ranges::any_of(recipe.tables, &TablePicture::is_replaceable));
    readme["actions"] =
        has_actions
            ? concat("\n\n", trim(fill("actions.md",
                                       {{"calls", std::string(trim(fill(concat(
                                                      request.target->id, "/actions.md"))))}})))
            : "";
    readme["engine"] = trim(fill("engine.md", readme));
    return recipe;
}

Result<std::optional<Recipe>> sprite_recipe(const PortRequest& request, Gaps& readme) {
    TRY(Recipe recipe, make_recipe(request, Runtime::sprite));
    if (const Result<> fits = check_material(recipe); !fits) {
        readme["sprite"] = concat("This look cannot be a sprite's material: ",
                                  escaped_markdown(fits.error().message), '.');
        return std::nullopt;
    }
    readme["sprite"] = trim(fill(concat(request.target->id, "/sprite.md"), readme));
    return recipe;
}

std::string shader_text(std::string_view path, const ShaderPass* pass, const Dialect& dialect) {
    if (pass)
        return fill(
            path,
            {{"name", pass->name}, {"title", pass->title}, {"body", shader_body(*pass, dialect)}});
    return fill(
        path, {{"name", "edge"},
               {"title", "Where the look meets the game, before its first pass and after its last"},
               {"body", edge_body(dialect)}});
}

Bundle& Bundle::shaders(std::string_view folder, std::string_view extension,
                        const Dialect& dialect) {
    const std::string path = concat(target_, '/', folder, "/pass", extension);
    for (const ShaderPass& pass : recipe_.passes)
        files_.push_back(text_file(concat(folder, '/', pass.name, extension),
                                   shader_text(path, &pass, dialect)));
    files_.push_back(
        text_file(concat(folder, "/edge", extension), shader_text(path, nullptr, dialect)));
    return *this;
}

Bundle& Bundle::text(const std::string& path, const Gaps& gaps) {
    files_.push_back(text_file(path, fill(concat(target_, '/', path), gaps)));
    return *this;
}

Bundle& Bundle::plain(std::string_view folder, std::string_view names) {
    for (const std::string_view name : words(names)) text(concat(folder, name));
    return *this;
}

Bundle& Bundle::player(std::string_view folder) {
    constexpr std::string_view home = "web/player/";
    for (const auto& [path, text] : port_templates()) {
        if (path.starts_with(home))
            files_.push_back(text_file(concat(folder, path.substr(home.size())), text));
    }
    return *this;
}

Bundle& Bundle::tables(std::string_view folder, std::string_view settings) {
    for (const auto& [name, picture, is_replaceable] : recipe_.tables) {
        const std::string path = concat(folder, '/', name, ".png");
        files_.push_back({path, encode_png(*picture.image, {.keep_hidden = true})});
        if (settings.empty()) continue;
        files_.push_back(text_file(concat(path, settings),
                                   fill(concat(target_, '/', folder, "/table.png", settings))));
    }
    return *this;
}

}  // namespace afterglow::port
