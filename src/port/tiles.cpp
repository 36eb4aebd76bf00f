#include "port/tiles.hpp"

#include <algorithm>

#include "console/notes.hpp"
#include "console/write/native.hpp"
#include "image/png.hpp"
#include "port/template.hpp"

namespace afterglow::port {
namespace {

/// How an assembler spells things.
struct Kit {
    std::string_view name;
    std::string_view comment;
    /// For numbers of 1, 2 and 4 bytes.
    std::array<std::string_view, 3> data;
    std::string_view hex;
};

Kit kit_for(ConsoleId id) {
    switch (id) {
        case ConsoleId::gameboy:
        case ConsoleId::gbc:
            return {"RGBDS", ";", {"db", "dw"}, "$"};
        case ConsoleId::snes:
        case ConsoleId::master_system:
            return {"WLA DX", ";", {".db", ".dw"}, "$"};
        case ConsoleId::megadrive:
            return {"GNU as", "|", {".byte", ".word", ".long"}, "0x"};
        case ConsoleId::zx:
            return {"pasmo", ";", {"defb"}, "$"};
        default:
            return {"ca65", ";", {".byte"}, "$"};
    }
}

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

std::string c_arrays(std::span<const NativeBlock> blocks) {
    // An int has four bytes for the one machine that has such numbers.
    constexpr std::array types = {"char", "short", "int"};
    std::string text;
    for (const NativeBlock& block : blocks) {
        text += concat("\nstatic const unsigned ", types.at(block.width / 2), " picture_",
                       block.name, '[', block.numbers.size(), "] = {\n",
                       lines_of(block, "    ", "0x", ","), "};\n");
    }
    return std::string(trim(text));
}

std::string assembler_include(std::span<const NativeBlock> blocks, const Console& machine) {
    const Kit kit = kit_for(machine.id);
    std::string text = concat(kit.comment, " A picture for the ", machine.title, ", for ", kit.name,
                              ". Written by Afterglow.\n");
    for (const NativeBlock& block : blocks)
        text +=
            concat("\npicture_", block.name, ":\n",
                   lines_of(block, concat("    ", kit.data.at(block.width / 2), ' '), kit.hex, ""));
    return text;
}

/// Tiled knows no sub-palettes, so its tile set has each tile in each one that it is used with.
std::vector<PortFile> tiled_files(const Tiled& picture) {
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

}  // namespace

Result<std::vector<PortFile>> tile_files(ByteView notes, std::string& description) {
    if (notes.empty())
        return fail(
            "this sheet's frames are of several sizes; give tiles a sheet whose frames are alike");
    const auto [picture, budget, palettes, faults, faults_text] = unpack_notes(notes);
    const Console& machine = *picture.machine;
    if (std::ssize(picture.tiles) > budget)
        return fail("the sheet has ", picture.tiles.size(), " tiles, too many to merge into ",
                    budget, "; use a part of it");

    std::vector blocks = {native_tiles(picture), native_map(picture), native_attributes(picture),
                          native_palettes(picture)};
    std::erase_if(blocks, [](const NativeBlock& block) { return block.numbers.empty(); });
    const Size frame = picture.frame.value_or(picture.size);
    const Gaps gaps = {{"machine", std::string(machine.title)},
                       {"kit", std::string(kit_for(machine.id).name)},
                       {"width", concat(frame.width)},
                       {"height", concat(frame.height)},
                       {"frames", concat(picture.size.height / frame.height)},
                       {"tiles", concat(picture.tiles.size())},
                       {"budget", concat(budget)},
                       {"arrays", c_arrays(blocks)}};
    description = concat(fill(picture.frame ? "tiles/sprites.md" : "tiles/screen.md", gaps), '\n',
                         fill(concat("tiles/", machine.name, ".md")));
    description = trim(description);

    std::vector files = {text_file("picture.h", fill("tiles/picture.h", gaps)),
                         text_file("picture.inc", assembler_include(blocks, machine))};
    for (const NativeBlock& block : blocks)
        files.push_back({concat(block.name, ".bin"), block.bytes()});
    std::ranges::move(tiled_files(picture), std::back_inserter(files));
    files.push_back({"picture.png", encode_png(draw_tiled(picture))});
    return files;
}

}  // namespace afterglow::port
