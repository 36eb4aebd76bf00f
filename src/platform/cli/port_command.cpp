// `afterglow port`: writes a look into a folder, for a game engine.
#include "app/port_job.hpp"
#include "app/stack_edits.hpp"
#include "plan/console_stack.hpp"
#include "platform/cli/commands.hpp"
#include "platform/cli/port_folder.hpp"
#include "platform/cli/studio.hpp"
#include "platform/files/effect_folder.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/output_file.hpp"
#include "platform/media/open_footage.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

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

Result<PortRequest> draw_request(PortOrder order, Studio& studio) {
    RETURN_IF_FAILED(studio.provide_gpu());
    order.fit.largest_side = studio.renderer().options().largest_side;
    FrameQueue queue(studio.renderer());
    std::optional<Result<PortRequest>> request;
    {
        const TimeLimit limit = studio.limit_time();
        prepare_port(queue, std::move(order),
                     [&](Result<PortRequest> drawn) { request = std::move(drawn); });
    }
    while (!request) {
        studio.wait();
        const TimeLimit limit = studio.limit_time();
        queue.advance();
    }
    return std::move(*request);
}

Result<> port(const std::string& target, const PortFlags& flags) {
    TRY(const Catalogue catalogue, load_catalogue_with(flags.look.effects_folder));
    TRY(Brief brief, read_brief(flags.look, catalogue));
    if (flags.sheet) RETURN_IF_FAILED(read_sheet_flag(*flags.sheet, brief));
    RETURN_IF_FAILED(check_port(target, brief.look));
    Studio studio(limits::side, brief.time_limit);
    TRY(NamedSource source, read_source(flags.source, catalogue, brief));
    if (source.is_file) {
        TRY(source.assets.source, open_footage(source.name, studio.decoding(), warn));
    }
    if (target == tiles_target && source.assets.source.motion().moves()) {
        warn(concat(
            quote_path(source.name),
            ": only one frame is taken; for all, render it with --format sheet and port that"));
    }
    if (flags.look.settings.contains("output"))
        warn("--output-size does nothing for a port, which follows its game's size; give --scale");
    for (const std::string& sentence : left_out_of_port(target, brief.look)) warn(sentence);

    PortOrder order{
        target, {std::move(source.document), std::move(source.assets)}, flags.include_picture};
    if (const Fitted rough = Fitter().fit(order.fit); !flags.look.allow_heavy)
        RETURN_IF_FAILED(refuse_if_heavy(rough.look, workload_of(rough, 1, source.is_file)));
    TRY(PortRequest request, about(source.name, draw_request(std::move(order), studio)));
    RETURN_IF_FAILED(add_palettes(request, brief, flags.palettes));
    request.live = flags.live;
    TRY(const std::vector<PortFile> files, write_port(request));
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
