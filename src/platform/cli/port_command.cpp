// `afterglow port`: writes a look into a folder, for a game engine.
#include "app/stack_edits.hpp"
#include "effect/pictures/sample.hpp"
#include "effect/routine.hpp"
#include "plan/console_stack.hpp"
#include "platform/cli/commands.hpp"
#include "platform/cli/port_folder.hpp"
#include "platform/cli/studio.hpp"
#include "platform/files/atlas_file.hpp"
#include "platform/files/effect_folder.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/output_file.hpp"
#include "platform/media/open_footage.hpp"
#include "port/port.hpp"
#include "work/slicing.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

/// The reference is drawn from the source that was named, or the link's, or the sample.
Result<> choose_source(const std::string& source, const Catalogue& catalogue, Studio& studio,
                       Recipe& recipe) {
    if (source.starts_with(scene_prefix)) {
        TRY(recipe.look.scene,
            read_layer(source.substr(scene_prefix.size()), catalogue.scenes, recipe));
    } else if (source == "sample:") {
        recipe.look.scene.reset();
        recipe.assets.source = {};
    } else if (source == concat("sample:", sample_sprite)) {
        recipe.look.scene.reset();
        recipe.assets.source = make_picture(find_routine(sample_sprite)->run({}, {}, nullptr));
    } else if (!source.empty()) {
        recipe.look.scene.reset();
        fs::path picture = recipe.files_read.emplace_back(source);
        if (is_atlas_file(source)) {
            TRY(recipe.atlas, read_atlas_file(source));
            TRY(picture, find_atlas_picture(source, *recipe.atlas));
            recipe.files_read.push_back(picture);
        }
        TRY(const Footage footage, open_footage(picture, studio.decoding(), warn));
        if (footage.motion().moves() && read_console_stack(recipe.look))
            warn(concat(quote_path(source),
                        ": only its first frame is taken; for all, render it with --format sheet "
                        "and port that"));
        recipe.assets.source = footage.first();
    }
    if (!recipe.assets.source) recipe.assets.source = make_picture(sample_picture());
    return check_assets(recipe);
}

/// A folder's palettes, or else the look's own; then those of --palette.
Result<> add_palettes(PortRequest& request, Recipe& recipe, std::span<const std::string> more) {
    const Look& look = request.reference.look;
    if (const auto& variants = recipe.variants) {
        for (const auto& [name, colors] : variants->palettes) {
            Look& variant = request.palettes.emplace_back(name, look).look;
            variant.effects[variants->effect].tracks[variants->param] = {{colors}};
        }
    }
    for (const std::string& name : more) {
        recipe.files_read.emplace_back(name);
        TRY(const std::string colors, read_palette(name));
        TRY(Look other, with_palette(look, {}, colors));
        request.add_palette({fs::path(name).stem().string(), std::move(other)});
    }
    return {};
}

Result<std::vector<PortFile>> make_files(const std::string& target, Recipe& recipe,
                                         std::span<const std::string> palettes, Studio& studio) {
    const double time = recipe.look.time.value_or(0);
    TRY(Renderer* const renderer, studio.renderer_for(recipe.look, recipe.assets.source));
    const TimeLimit limit = studio.limit_time();
    Job job(*renderer);
    RETURN_IF_FAILED(render_image(job, recipe.look, recipe.assets, time));
    const Frame& frame = job.frame();
    PortRequest request{
        .target = target,
        .reference = port_reference(target, frame.look, recipe.assets, frame.source.read()),
        .time = time,
        .link = format_link(fit_to_link(frame.look))};
    RETURN_IF_FAILED(add_palettes(request, recipe, palettes));
    TRY(request.output, render_image(job, request.reference.look, request.reference.assets, time));
    if (const auto& notes = job.frame().notes.bytes) request.notes = *notes;
    return write_port(request);
}

Result<> port(const std::string& target, const PortFlags& flags) {
    TRY(const Catalogue catalogue, load_catalogue_with(flags.look.effects_folder));
    TRY(Recipe recipe, read_recipe(flags.look, catalogue));
    if (flags.sheet) RETURN_IF_FAILED(read_sheet_flag(*flags.sheet, recipe));
    RETURN_IF_FAILED(check_port(target, recipe.look));
    Studio studio(limits::side, recipe.time_limit);
    RETURN_IF_FAILED(choose_source(flags.source, catalogue, studio, recipe));
    if (target == tiles_target && !recipe.look.scene) {
        TRY(recipe.assets.source,
            slice(recipe.assets.source, recipe.look.sheet, recipe.atlas.get()));
        if (recipe.assets.source.sheet()) suit_to_sheet(recipe.look);
    }
    const Size size = source_facts(recipe.look, recipe.assets.source, limits::side).size;
    if (!flags.look.allow_heavy)
        RETURN_IF_FAILED(refuse_if_heavy(recipe.look, {size, 1, flags.source.empty() ? 0U : 1U}));
    TRY(const std::vector<PortFile> files, make_files(target, recipe, flags.palettes, studio));
    return write_port_folder(flags.out, files, recipe.files_read);
}

}  // namespace

Status run_port(const PortFlags& flags) {
    handle_signals();
    const std::string target = lowercase(trim(flags.target));
    if (const auto found = find_port_target(target); !found) {
        return report(fail("--to: ", found.error().message), Status::bad_usage);
    }
    if (flags.out.empty() || flags.out == "-") {
        return report(fail("a port is several files; give -o a folder"), Status::bad_usage);
    }
    return report(port(target, flags));
}

}  // namespace afterglow
