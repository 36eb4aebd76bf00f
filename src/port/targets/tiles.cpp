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
    // Only the Mega Drive has numbers of four bytes, and these are SGDK's u8, u16 and u32.
    constexpr std::array types = {"char", "short", "long"};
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
    std::string text = concat(kit.comment[0], " A picture for the ", machine.title, ", for ",
                              kit.name, ". Written by Afterglow.", kit.comment[1], '\n');
    for (const auto& [name, block] : blocks)
        text +=
            concat("\npicture_", name, ":\n",
                   lines_of(block, concat("    ", kit.data.at(block.width / 2), ' '), kit.hex, ""),
                   "picture_", name, "_end:\n");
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
    if (!stack.machine->is_bitmap() || stack.layer == "screen") return {};
    return fail("Afterglow has no ", stack.layer == "map" ? "maps" : "sprite tiles", " for the ",
                stack.machine->title, "; choose another machine, or one screen");
}

}  // namespace

constinit const PortTarget tiles_target = {
    "tiles",
    "Console tiles",
    "Tiles, map and palettes for a real machine, as binary files, in C and in "
    "assembler, and for Tiled.",
    "A screen's bytes are those of the programs that are run in emulators. Maps and sprites have "
    "been run there for the NES, the Game Boy and the Game Boy Color.",
    PortTarget::picture,
    {},
    check_for_tiles};

Result<PortFiles> write_tiles(const PortRequest& request, Gaps& readme) {
    if (request.notes.empty())
        return fail(
            "this sheet's frames are of several sizes; give tiles a sheet whose frames are alike");
    const ConsoleNotes notes = unpack_notes(request.notes);
    const Tiled& picture = notes.picture;
    const Console& machine = *picture.machine;
    const TileUse& use = picture.use;
    if (std::ssize(picture.tiles) > notes.budget) {
        const bool can_merge = !use.is_tall && picture.map.size() <= most_merged_places;
        return fail("it needs ", picture.tiles.size(), " tiles, and the budget on the ",
                    machine.title, " is ", notes.budget,
                    use.first_tile > 0 ? concat(" from first-tile ", use.first_tile, " on") : "",
                    "; use a part of it",
                    can_merge ? concat(", or give the console tiles:", notes.budget,
                                       " to merge those that are most alike")
                              : "");
    }
    if (!notes.faults_text.empty()) return fail(trim(notes.faults_text));

    const NativeData data = encode_for_game(picture);
    std::vector<NamedBlock> blocks = {{machine.is_bitmap() ? "bitmap" : "tiles", data.tiles},
                                      {"map", data.map},
                                      {"attributes", data.attributes},
                                      {machine.is_bitmap() ? "colors" : "palettes", data.palettes}};
    std::erase_if(blocks, [](const NamedBlock& block) { return block.second.numbers.empty(); });
    const Gaps gaps = {
        {"machine", std::string(machine.title)},
        {"kit", std::string(machine.assembler.name)},
        {"width", concat(picture.size.width)},
        {"height", concat(picture.size.height / use.frames / (use.is_tall ? 2 : 1))},
        {"sprite", use.is_tall ? "8×16" : "8×8"},
        {"frames", concat(use.frames)},
        {"frames note",
         use.frames > 1 ? concat("Its ", use.frames, " frames follow one another. ") : ""},
        {"tiles", concat(picture.tiles.size())},
        {"first tile", concat(use.first_tile)},
        {"first palette", concat(use.first_palette)},
        {"budget", concat(notes.budget)},
        {"arrays", c_arrays(blocks)}};
    const std::string places =
        use.first_tile + use.first_palette == 0
            ? ""
            : concat("Load the tiles from number ", use.first_tile,
                     ", and the sub-palettes from number ", use.first_palette,
                     ". The map has those numbers in it already.\n\n");
    readme["description"] =
        trim(concat(fill(picture.frame ? "tiles/sprites.md" : "tiles/background.md", gaps), '\n',
                    trim(machine.manual), "\n\n", places,
                    trim(picture.frame ? machine.sprite_calls : machine.background_calls)));
    std::vector files = {text_file("picture.h", fill("tiles/picture.h", gaps)),
                         text_file("picture.inc", assembler_include(blocks, machine))};
    for (const auto& [name, block] : blocks) files.push_back({concat(name, ".bin"), block.bytes()});
    std::ranges::move(tiled_files(picture), std::back_inserter(files));
    files.push_back({"picture.png", encode_png(draw_tiled(picture))});
    return files;
}

}  // namespace afterglow::port
