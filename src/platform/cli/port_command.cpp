// `afterglow port`: writes a look into a folder, for a game engine.
#include "app/editing/stack_edits.hpp"
#include "app/output/port_job.hpp"
#include "app/output/sharing.hpp"
#include "plan/console_stack.hpp"
#include "platform/cli/batch_renderer.hpp"
#include "platform/cli/commands.hpp"
#include "platform/cli/port_folder.hpp"
#include "platform/files/effect_folder.hpp"
#include "platform/files/input_file.hpp"
#include "platform/files/output_file.hpp"
#include "platform/media/open_footage.hpp"

namespace afterglow {
namespace {

namespace fs = std::filesystem;

/// A folder's palettes, or else the look's own; then those of --palette.
Result<> add_palettes(PortRequest& request, ParsedFlags& parsed,
                      std::span<const std::string> more) {
    const Look& look = request.reference.look;
    if (const auto& variants = parsed.variants) {
        for (const auto& [name, colors] : variants->palettes) {
            Look& variant = request.palettes.emplace_back(name, look).look;
            variant.effects[variants->effect].tracks[variants->param] = {{colors}};
        }
    }
    for (const std::string& name : more) {
        parsed.files_read.emplace_back(name);
        TRY(const std::string colors, read_palette(name));
        TRY(Look other, with_palette(look, {}, colors));
        request.add_palette({fs::path(name).stem().string(), std::move(other)});
    }
    return {};
}

Result<PortRequest> draw_request(PortOrder order, BatchRenderer& batch) {
    RETURN_IF_FAILED(batch.provide_gpu());
    order.fit.largest_side = batch.renderer().options().largest_side;
    FrameQueue queue(batch.renderer());
    std::optional<Result<PortRequest>> request;
    {
        const TimeLimit limit = batch.limit_time();
        order.is_one_moment = order.fit.document.look.time.has_value();
        prepare_port(queue, std::move(order),
                     [&](Result<PortRequest> drawn) { request = std::move(drawn); });
    }
    while (!request) {
        batch.wait();
        const TimeLimit limit = batch.limit_time();
        queue.advance();
    }
    return std::move(*request);
}

Result<> port(const PortTarget& target, const PortFlags& flags) {
    TRY(const Catalogue catalogue, load_catalogue_with(flags.look.effects_folder));
    TRY(ParsedFlags parsed, parse_look_flags(flags.look, catalogue));
    if (flags.sheet) RETURN_IF_FAILED(read_sheet_flag(*flags.sheet, parsed));
    RETURN_IF_FAILED(check_port(target, parsed.look));
    BatchRenderer batch(limits::side, parsed.time_limit);
    TRY(NamedSource source, read_source(flags.source, catalogue, parsed));
    if (source.is_file) {
        TRY(source.assets.source, open_footage(source.name, batch.decoding(), warn));
    }
    const bool moves = source.assets.source.motion().moves() && !parsed.look.time;
    if (flags.look.settings.contains("output"))
        warn("--output-size does nothing for a port, which follows its game's size; give --scale");
    for (const std::string& sentence : left_out_of_port(target, parsed.look)) warn(sentence);
    for (const AssetUse& use : private_pictures(parsed.look)) {
        if (flags.include_picture || target.basis != PortTarget::shaders) break;
        warn(concat(use.layer->definition->id,
                    ": the port leaves your picture out, for the game to give; --include-picture "
                    "puts it in"));
    }

    PortOrder order{
        &target, {std::move(source.document), std::move(source.assets)}, flags.include_picture};
    if (const Fitted rough = Fitter().fit(order.fit); !flags.look.allow_heavy)
        RETURN_IF_FAILED(refuse_if_heavy(rough.look, workload_of(rough, 1, source.is_file)));
    TRY(PortRequest request, about(source.name, draw_request(std::move(order), batch)));
    if (target.basis == PortTarget::picture && moves && !request.reference.look.sheet)
        warn(concat(
            quote_path(source.name),
            ": a screen is one frame; for all, give the console layer:map or layer:sprites"));
    RETURN_IF_FAILED(add_palettes(request, parsed, flags.palettes));
    request.live = flags.live;
    TRY(const PortFiles files, write_port(request));
    return write_port_folder(flags.out, files, parsed.files_read);
}

}  // namespace

Status run_port(const PortFlags& flags) {
    handle_signals();
    const auto target = find_port_target(lowercase(trim(flags.target)));
    if (!target) return report(fail("--to: ", target.error().message), Status::bad_usage);
    if (flags.out.empty() || flags.out == "-") {
        return report(fail("a port is several files; give -o a folder"), Status::bad_usage);
    }
    return report(port(**target, flags));
}

}  // namespace afterglow
