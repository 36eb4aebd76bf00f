// A console's data as binary files, as includes for its usual kit, and for Tiled.

#include "port/targets/targets.hpp"

#include <algorithm>

#include "console/notes.hpp"
#include "console/write/native.hpp"
#include "image/png.hpp"
#include "plan/console_stack.hpp"
#include "port/files/template.hpp"

namespace afterglow::port {
namespace {

using NamedBlock = std::pair<std::string_view, NativeBlock>;

/// Sixteen bytes to a line.
std::string lines_of(const NativeBlock& block, std::string_view start, std::string_view hex,
                     std::string_view end) {
    const size_t per_line = 16 / block.width;
    std::string text;
    for (size_t i = 0; i < block.numbers.size(); ++i) {
        text += concat(i % per_line == 0 ? start : ", ", hex);
        for (int digit = 2 * block.width; digit-- > 0;)
            text += "0123456789abcdef"[block.numbers[i] >> 4 * digit & 15];
        if ((i + 1) % per_line == 0 || i + 1 == block.numbers.size()) text += concat(end, '\n');
    }
    return text;
}

std::string c_arrays(std::span<const NamedBlock> blocks) {
    // An int has four bytes for the one machine that has such numbers.
    constexpr std::array types = {"char", "short", "int"};
    std::string text;
    for (const auto& [name, block] : blocks) {
        text +=
            concat("\nstatic const unsigned ", types.at(block.width / 2), " picture_", name, '[',
                   block.numbers.size(), "] = {\n", lines_of(block, "    ", "0x", ","), "};\n");
    }
    return std::string(trim(text));
}

std::string assembler_include(std::span<const NamedBlock> blocks, const Console& machine) {
    const Assembler& kit = machine.assembler;
    std::string text = concat(kit.comment, " A picture for the ", machine.title, ", for ", kit.name,
                              ". Written by Afterglow.\n");
    for (const auto& [name, block] : blocks)
        text +=
            concat("\npicture_", name, ":\n",
                   lines_of(block, concat("    ", kit.data.at(block.width / 2), ' '), kit.hex, ""));
    return text;
}

/// Tiled knows no sub-palettes, so its tile set has each tile in each one that it is used with.
PortFiles tiled_files(const Tiled& picture) {
    constexpr int columns = 16;
    std::map<std::pair<int, int>, uint32_t> known;
    std::vector<MapEntry> entries;
    std::string cells;
    for (int place = 0; const auto& [tile, palette, flip] : picture.map) {
        const auto [found, fresh] = known.emplace(std::pair(tile, palette), entries.size() + 1);
        if (fresh) entries.push_back({tile, palette});
        cells += concat(place == 0                        ? ""
                        : place % picture.size.width == 0 ? ",\n"
                                                          : ",",
                        found->second | uint32_t(flip & 1) << 31 | uint32_t(flip >> 1) << 30);
        ++place;
    }
    const Image set = draw_entries(picture, entries, columns);
    const Gaps gaps = {{"width", concat(picture.size.width)},
                       {"height", concat(picture.size.height)},
                       {"count", concat(set.size().area() / tile_pixels)},
                       {"set height", concat(set.height())},
                       {"cells", cells}};
    return {text_file("map.tmx", fill("tiles/map.tmx", gaps)), {"tileset.png", encode_png(set)}};
}

Result<> check_for_tiles(const Look& look) {
    TRY(const ConsoleStack stack, read_console_stack(look));
    if (stack.machine->has_sprites() || !stack.wants_sprites) return {};
    return fail("Afterglow has no sprite tiles for the ", stack.machine->title,
                "; choose another machine, or one screen");
}

}  // namespace

constinit const PortTarget tiles_target = {
    "tiles",
    "Console tiles",
    "Tiles, map and palettes for a real machine, as binary files, in C and in "
    "assembler, and for Tiled.",
    "A screen's bytes are those of the programs that are run in emulators. Sprites have "
    "been in none.",
    PortTarget::picture,
    {},
    check_for_tiles};

Result<PortFiles> write_tiles(const PortRequest& request, Gaps& readme) {
    if (request.notes.empty())
        return fail(
            "this sheet's frames are of several sizes; give tiles a sheet whose frames are alike");
    const auto [picture, budget, palettes, faults, faults_text] = unpack_notes(request.notes);
    const Console& machine = *picture.machine;
    if (std::ssize(picture.tiles) > budget)
        return fail("the sheet has ", picture.tiles.size(), " tiles, too many to merge into ",
                    budget, "; use a part of it");

    const NativeData data = machine.encode(picture);
    std::vector<NamedBlock> blocks = {{machine.is_bitmap() ? "bitmap" : "tiles", data.tiles},
                                      {"map", data.map},
                                      {"attributes", data.attributes},
                                      {machine.is_bitmap() ? "colors" : "palettes", data.palettes}};
    std::erase_if(blocks, [](const NamedBlock& block) { return block.second.numbers.empty(); });
    const Size frame = picture.frame.value_or(picture.size);
    const Gaps gaps = {{"machine", std::string(machine.title)},
                       {"kit", std::string(machine.assembler.name)},
                       {"width", concat(frame.width)},
                       {"height", concat(frame.height)},
                       {"frames", concat(picture.size.height / frame.height)},
                       {"tiles", concat(picture.tiles.size())},
                       {"budget", concat(budget)},
                       {"arrays", c_arrays(blocks)}};
    readme["description"] =
        trim(concat(fill(picture.frame ? "tiles/sprites.md" : "tiles/screen.md", gaps), '\n',
                    trim(machine.manual)));
    std::vector files = {text_file("picture.h", fill("tiles/picture.h", gaps)),
                         text_file("picture.inc", assembler_include(blocks, machine))};
    for (const auto& [name, block] : blocks) files.push_back({concat(name, ".bin"), block.bytes()});
    std::ranges::move(tiled_files(picture), std::back_inserter(files));
    files.push_back({"picture.png", encode_png(draw_tiled(picture))});
    return files;
}

}  // namespace afterglow::port
