// `afterglow check`: what a machine could not show of a picture, for people or as JSON.
#include "console/check.hpp"
#include "console/recognize.hpp"
#include "platform/cli/commands.hpp"
#include "platform/cli/json.hpp"
#include "platform/files/output_file.hpp"
#include "platform/media/open_footage.hpp"

namespace afterglow {
namespace {

std::string verdict_json(const Verdict& verdict) {
    constexpr std::array kinds = {"colors", "brightness", "width", "palettes", "foreign"};
    const Rules& rules = verdict.picture.rules();
    Json json;
    json["legal"] = verdict.legal();
    json["machine"] = verdict.picture.machine->name;
    json["width"] = verdict.size.width;
    json["height"] = verdict.size.height;
    json["faults"] = describe_faults(verdict);
    json["colors"] = verdict.colors;
    json["foreignColors"] = Json::array();
    for (const Color color : verdict.foreign) json["foreignColors"].push_back(format_color(color));
    json["snappedColors"] = Json::array();
    for (const auto& [color, ink] : verdict.snapped)
        json["snappedColors"].push_back({{"from", format_color(color)},
                                         {"to", format_color(ink.color)},
                                         {"number", ink.number}});
    if (rules.palettes > 0)
        json["palettes"] = {{"needed", verdict.palettes}, {"budget", rules.palettes}};
    json["tiles"] = {{"needed", verdict.picture.tiles.size()}, {"budget", verdict.budget}};
    json["cells"] = Json::array();
    for (const auto& [kind, cell, colors] : verdict.cells) {
        json["cells"].push_back({{"x", cell.x},
                                 {"y", cell.y},
                                 {"width", cell.size.width},
                                 {"height", cell.size.height},
                                 {"fault", kinds.at(static_cast<size_t>(kind))},
                                 {"colors", colors}});
    }
    return to_text(json, 2) + '\n';
}

std::string verdict_text(const std::string& source, const Verdict& verdict) {
    const Console& machine = *verdict.picture.machine;
    const Rules& rules = verdict.picture.rules();
    std::string text;
    for (const CellFault& fault : verdict.cells)
        text += concat("x ", fault.cell.x, ", y ", fault.cell.y, ", ", format_size(fault.cell.size),
                       ": ", describe_fault(fault), '\n');
    text +=
        concat(quote_path(source), verdict.legal() ? " is legal on the " : " is not legal on the ",
               machine.title, ": ", verdict.colors, " colours, ");
    if (rules.palettes > 0)
        text += concat(verdict.palettes, " of ", rules.palettes, " sub-palettes, ");
    text += concat(verdict.picture.tiles.size(), " of ", verdict.budget, " tiles.\n");
    for (const std::string& fault : describe_faults(verdict)) text += concat("  ", fault, ".\n");
    if (!verdict.snapped.empty()) text += concat("  ", describe_snapping(verdict), ".\n");
    if (verdict.too_large() && !verdict.picture.frame && !verdict.picture.use.is_map)
        text += "  If it is a map or a tile set, say so with --map.\n";
    if (!verdict.foreign.empty() && machine.bits == 0)
        text += "  If it was drawn with another program's palette, name that with --colors.\n";
    return text;
}

Result<Verdict> check_source(const CheckFlags& flags, const Console& machine) {
    ConsoleRequest request{.machine = &machine, .most_tiles = flags.tiles};
    if (!flags.colors.empty()) {
        TRY(request.custom, read_palette(flags.colors).and_then(parse_palette));
    }
    Background decoding([] {});
    TRY(const Footage footage, open_footage(flags.source, decoding, warn));
    if (footage.motion().moves())
        warn(concat(quote_path(flags.source), ": only its first frame is checked"));
    const Image& image = *footage.first().image;
    request.use.is_map = flags.map;
    if (!flags.sprites) return check_picture(image, request);
    request.frame = tiles_for(image.size());
    request.use.is_tall = flags.tall;
    if (flags.tall && request.frame->height % 2 == 1)
        return fail(quote_path(flags.source), " is ", image.height(),
                    " pixels high, which is no whole number of tall sprites");
    return check_picture(without_key_color(image), request);
}

}  // namespace

Status run_check(const CheckFlags& flags) {
    const auto machine = find_console(flags.machine);
    if (!machine) return report(fail("--machine: ", machine.error().message), Status::bad_usage);
    if (flags.sprites && !(*machine)->has_sprites())
        return report(fail("the sprites of the ", (*machine)->title,
                           " are not made of tiles; leave out --sprites"),
                      Status::bad_usage);
    if (flags.tall && !(*machine)->has_tall_sprites)
        return report(fail("the ", (*machine)->title, " has no sprites of 8x16; leave out --tall"),
                      Status::bad_usage);
    if (!flags.colors.empty() && (*machine)->bits > 0)
        return report(
            fail("the ", (*machine)->title, " has no list of colours; leave out --colors"),
            Status::bad_usage);

    const Result<Verdict> verdict = check_source(flags, **machine);
    if (!verdict) return report(tl::unexpected(verdict.error()));
    const std::string text =
        flags.json ? verdict_json(*verdict) : verdict_text(flags.source, *verdict);
    const Status printed = report(write_file("-", bytes_of(text)));
    return verdict->legal() ? printed : Status::failed;
}

}  // namespace afterglow
