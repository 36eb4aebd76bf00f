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
                       Brief& brief) {
    if (source.starts_with(scene_prefix)) {
        TRY(brief.look.scene,
            read_layer(source.substr(scene_prefix.size()), catalogue.scenes, brief));
    } else if (source == "sample:") {
        brief.look.scene.reset();
        brief.assets.source = {};
    } else if (source == concat("sample:", sample_sprite)) {
        brief.look.scene.reset();
        brief.assets.source = make_picture(find_routine(sample_sprite)->run({}, {}, nullptr));
    } else if (!source.empty()) {
        brief.look.scene.reset();
        fs::path picture = brief.files_read.emplace_back(source);
        if (is_atlas_file(source)) {
            TRY(brief.atlas, read_atlas_file(source));
            TRY(picture, find_atlas_picture(source, *brief.atlas));
            brief.files_read.push_back(picture);
        }
        TRY(const Footage footage, open_footage(picture, studio.decoding(), warn));
        if (footage.motion().moves() && read_console_stack(brief.look))
            warn(concat(quote_path(source),
                        ": only its first frame is taken; for all, render it with --format sheet "
                        "and port that"));
        brief.assets.source = footage.first();
    }
    if (!brief.assets.source) brief.assets.source = make_picture(sample_picture());
    return check_assets(brief);
}

/// A folder's palettes, or else the look's own; then those of --palette.
Result<> add_palettes(PortRequest& request, Brief& brief, std::span<const std::string> more) {
    const Look& look = request.reference.look;
    if (const auto& variants = brief.variants) {
        for (const auto& [name, colors] : variants->palettes) {
            Look& variant = request.palettes.emplace_back(name, look).look;
            variant.effects[variants->effect].tracks[variants->param] = {{colors}};
        }
    }
    for (const std::string& name : more) {
        brief.files_read.emplace_back(name);
        TRY(const std::string colors, read_palette(name));
        TRY(Look other, with_palette(look, {}, colors));
        request.add_palette({fs::path(name).stem().string(), std::move(other)});
    }
    return {};
}

Result<std::vector<PortFile>> make_files(const std::string& target, Brief& brief,
                                         std::span<const std::string> palettes, Studio& studio) {
    const double time = brief.look.time.value_or(0);
    TRY(Renderer* const renderer, studio.renderer_for(brief.look, brief.assets.source));
    const TimeLimit limit = studio.limit_time();
    Job job(*renderer);
    RETURN_IF_FAILED(render_image(job, brief.look, brief.assets, time));
    const Frame& frame = job.frame();
    PortRequest request{
        .target = target,
        .reference = port_reference(target, frame.look, brief.assets, frame.source.read()),
        .time = time,
        .link = format_link(fit_to_link(frame.look))};
    RETURN_IF_FAILED(add_palettes(request, brief, palettes));
    TRY(request.output, render_image(job, request.reference.look, request.reference.assets, time));
    if (const auto& notes = job.frame().notes.bytes) request.notes = *notes;
    return write_port(request);
}

Result<> port(const std::string& target, const PortFlags& flags) {
    TRY(const Catalogue catalogue, load_catalogue_with(flags.look.effects_folder));
    TRY(Brief brief, read_brief(flags.look, catalogue));
    if (flags.sheet) RETURN_IF_FAILED(read_sheet_flag(*flags.sheet, brief));
    RETURN_IF_FAILED(check_port(target, brief.look));
    Studio studio(limits::side, brief.time_limit);
    RETURN_IF_FAILED(choose_source(flags.source, catalogue, studio, brief));
    if (target == tiles_target && !brief.look.scene) {
        TRY(brief.assets.source, slice(brief.assets.source, brief.look.sheet, brief.atlas.get()));
        if (brief.assets.source.sheet()) suit_to_sheet(brief.look);
    }
    const Size size = source_facts(brief.look, brief.assets.source, limits::side).size;
    if (!flags.look.allow_heavy)
        RETURN_IF_FAILED(refuse_if_heavy(brief.look, {size, 1, flags.source.empty() ? 0U : 1U}));
    TRY(const std::vector<PortFile> files, make_files(target, brief, flags.palettes, studio));
    return write_port_folder(flags.out, files, brief.files_read);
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
