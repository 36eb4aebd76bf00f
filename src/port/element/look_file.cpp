#include "port/element/look_file.hpp"

#include <cctype>

#include "core/base64url.hpp"
#include "effect/pictures/sample.hpp"
#include "fit/fit.hpp"
#include "fit/palettes.hpp"
#include "image/write/webp.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "port/compile/portable.hpp"
#include "port/files/bundle.hpp"
#include "port/print/data.hpp"
#include "port/targets/targets.hpp"
#include "work/perform.hpp"

namespace afterglow::port {
namespace {

/// A player that finds another number compiles the file's link afresh.
constexpr int recipe_version = 1;

/// Without comments, and with no space that it does not need.
void squeeze_code(Words& code) {
    const auto is_wordy = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    for (size_t i = 1; i <= code.end(); ++i) {
        const std::string_view before = code[i - 1].text;
        const std::string_view own = code[i].text;
        const bool would_join =
            !before.empty() && !own.empty() &&
            (is_wordy(before.back()) ? is_wordy(own[0]) : own[0] == '+' || own[0] == '-');
        code[i].blank = would_join && !code[i].blank.empty() ? " " : "";
    }
}

Result<std::string> table_text(const Picture& table) {
    return encode_webp_table(*table.image).map(to_base64url);
}

/// Its rule takes the source's size as a constant.
bool has_fixed_grid(const Layer& effect) {
    return effect.definition->grid && !effect.definition->grid->can_port();
}

/// With its shaders and its tables in it.
Result<Json> whole_recipe(const Look& look, const Assets& assets, Runtime runtime) {
    const PortRequest request{.target = &element_target, .reference = {look, assets}};
    TRY(const Recipe recipe, make_recipe(request, runtime));
    Json data = recipe_data(recipe);
    for (size_t i = 0; const ShaderPass& pass : recipe.passes) {
        data["passes"][i++]["shader"] =
            pass.routine.empty()
                ? "#version 300 es\n" +
                      translate(shader_text("element/pass.frag", &pass, {}), {squeeze_code})
                : "";
    }
    for (size_t i = 0; const TablePicture& table : recipe.tables) {
        TRY(data["tables"][i++], table_text(table.picture));
    }
    if (look.time) data["time"] = *look.time;
    if (std::ranges::any_of(look.effects, has_fixed_grid)) {
        const Size source = assets.source.first().image->size();
        data["source"] = {{"width", source.width}, {"height", source.height}};
    }
    return data;
}

}  // namespace

Look for_element(Look look) {
    look = without_picture(on_another_picture(std::move(look)));
    std::erase_if(look.effects, [](const Layer& effect) { return effect.off; });
    return {.effects = std::move(look.effects),
            .loop = look.loop,
            .time = look.time,
            .seed = look.seed,
            .keep_pixels = look.keep_pixels};
}

Result<std::string> look_file(const Look& look, const Assets& assets) {
    Json file = {{"version", recipe_version}, {"link", format_link(look)}};
    for (const AssetUse& use : hashed_assets(look)) {
        const auto found = assets.files.find(use.name);
        if (found == assets.files.end()) {
            return fail(use.layer->definition->id, "'s ", use.param->name,
                        " is a file that was too large for the link; export the look as a file");
        }
        TRY(file["files"][use.name], table_text(found->second));
    }
    const Fitted fitted = Fitter().fit({{look}, {make_picture(sample_picture()), assets.files}});
    const auto needs_compiler = [&](const Layer& effect) {
        return has_fixed_grid(effect) ||
               (!is_skipped(look, effect) && runs_on_cpu(evaluate(effect, 0)));
    };
    if (!fitted.survey && std::ranges::none_of(look.effects, needs_compiler)) {
        TRY(file["recipe"], whole_recipe(fitted.look, fitted.assets, Runtime::element));
    }
    return file.dump();
}

Result<CompiledLook> compile_look(const Look& look, Assets assets, Size source,
                                  std::span<const std::vector<Image>> surveyed) {
    // Its pixels stay on the page.
    assets.source = make_picture(Image(source));
    InlineWorker worker;
    Fitter fitter;
    Fitted fitted = fitter.fit({{look}, assets});
    for (const std::vector<Image>& images : surveyed) {
        const Survey& survey = fitted.survey.value();
        std::vector<SurveyedFrame> frames;
        for (const Image& image : images) {
            const Instant& instant = survey.instants[frames.size() % survey.instants.size()];
            frames.push_back(digest(survey, image, instant.time));
        }
        TRY(Picture measurement, **conclude(survey, std::move(frames), source, worker));
        fitter.learn(survey.key, std::move(measurement));
        fitted = fitter.fit({{look}, assets});
    }

    Look& drawn = fitted.survey ? fitted.survey->look : fitted.look;
    TableCache tables(worker);
    Wait wait;
    RETURN_IF_FAILED(resolve_palettes(drawn, 0, tables, wait));
    TRY(const Json recipe,
        whole_recipe(drawn, assets, fitted.survey ? Runtime::sprite : Runtime::element));
    CompiledLook compiled{recipe.dump()};
    if (fitted.survey) {
        for (const Instant& instant : fitted.survey->instants)
            compiled.times.push_back(instant.time);
    }
    return compiled;
}

}  // namespace afterglow::port
