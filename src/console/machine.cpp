#include "console/machine.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace afterglow {
namespace {

using enum FirstEntry;
using Id = ConsoleId;

// The budgets: the NES and the Game Boy address 256 tiles, and the Color has two banks of them. A
// SNES map has ten bits for a tile. Sega's video memory holds what its tables leave room for.
// clang-format off
constexpr std::array all_consoles = {
    //      name                                 title               ending  screen      pixel     master colours       background                             sprites
    Console{Id::nes,            "nes",            "NES",              "nes", {256, 240}, {8, 7},   "nes",           0, {4, 4,  backdrop, 256,  false, 16}, {4, 4,  clear, 256,  true}},
    Console{Id::gameboy,        "gameboy",        "Game Boy",         "gb",  {160, 144}, {1, 1},   "gameboy",       0, {1, 4,  own,      256},             {2, 4,  clear, 256,  true}},
    Console{Id::gbc,            "gbc",            "Game Boy Color",   "gbc", {160, 144}, {1, 1},   "",              5, {8, 4,  own,      512,  true},      {8, 4,  clear, 512,  true}},
    Console{Id::snes,           "snes",           "SNES",             "sfc", {256, 224}, {8, 7},   "",              5, {8, 16, backdrop, 1024, true},      {8, 16, clear, 512,  true}},
    Console{Id::megadrive,      "megadrive",      "Mega Drive",       "gen", {320, 224}, {32, 35}, "",              3, {4, 16, backdrop, 1536, true},      {4, 16, clear, 1536, true}},
    Console{Id::master_system,  "master-system",  "Master System",    "sms", {256, 192}, {8, 7},   "",              2, {2, 16, own,      448,  true},      {1, 16, clear, 256}},
    Console{Id::c64_hires,      "c64-hires",      "C64 in hires",     "prg", {320, 200}, {15, 16}, "c64",           0, {0, 2,  own,      1000}},
    Console{Id::c64_multicolor, "c64-multicolor", "C64 in multicolour", "prg", {320, 200}, {15, 16}, "c64",         0, {0, 4,  backdrop, 1000}},
    Console{Id::zx,             "zx",             "ZX Spectrum",      "tap", {256, 192}, {1, 1},   "zx",            0, {0, 2,  own,      768}},
};
// clang-format on

constexpr NamedScreen screen_of(std::string_view name, ConsoleId id) {
    return {name, all_consoles.at(static_cast<size_t>(id)).screen};
}

constexpr std::array all_screens = {
    NamedScreen{"nokia", {84, 48}},
    NamedScreen{"pico8", {128, 128}},
    screen_of("gameboy", Id::gameboy),
    NamedScreen{"gba", {240, 160}},
    screen_of("zx", Id::zx),
    screen_of("snes", Id::snes),
    screen_of("nes", Id::nes),
    screen_of("c64", Id::c64_hires),
    NamedScreen{"dos", {320, 200}},
    screen_of("megadrive", Id::megadrive),
    NamedScreen{"playstation", {320, 240}},
    NamedScreen{"amiga", {320, 256}},
    NamedScreen{"playdate", {400, 240}},
    NamedScreen{"psp", {480, 272}},
    NamedScreen{"mac", {512, 342}},
    NamedScreen{"vga", {640, 480}},
};

}  // namespace

std::span<const Console> consoles() { return all_consoles; }
std::span<const NamedScreen> named_screens() { return all_screens; }

Result<const Console*> find_console(std::string_view name) {
    const auto found = std::ranges::find(all_consoles, lowercase(trim(name)), &Console::name);
    if (found != all_consoles.end()) return &*found;
    return fail(quote(name), " is not a machine; use ",
                join(all_consoles | std::views::transform(&Console::name), ", "));
}

}  // namespace afterglow
