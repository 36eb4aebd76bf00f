#include "console/machine.hpp"

#include <algorithm>

#include "console/machines/machines.hpp"

namespace afterglow {
namespace {

std::string console_names(bool (*belongs)(const Console&), std::string_view separator) {
    std::vector<std::string_view> names;
    for (const Console* machine : consoles()) {
        if (belongs(*machine)) names.push_back(machine->name);
    }
    return join(names, separator);
}

bool is_any(const Console& /*machine*/) { return true; }

}  // namespace

const ProgramFormat* Console::program(std::string_view ending) const {
    const auto found = std::ranges::find(programs, ending, &ProgramFormat::ending);
    return found == programs.end() ? nullptr : &*found;
}

std::span<const Console* const> consoles() { return machines::all; }

Result<const Console*> find_console(std::string_view name) {
    const auto found = std::ranges::find(machines::all, lowercase(trim(name)), &Console::name);
    if (found != machines::all.end()) return *found;
    return fail(quote(name), " is not a machine; use ", console_names(is_any, ", "));
}

std::string expand_console_sets(std::string text) {
    const auto expand = [&text](std::string_view set, bool (*belongs)(const Console&)) {
        if (text.find(set) != text.npos) text = replace_all(text, set, console_names(belongs, "|"));
    };
    expand("{consoles}", is_any);
    expand("{listed-colors}", [](const Console& it) { return it.bits == 0; });
    expand("{no-sprites}", [](const Console& it) { return !it.has_sprites(); });
    expand("{tall-sprites}", [](const Console& it) { return it.has_tall_sprites; });
    expand("{one-palette}", [](const Console& it) { return it.background.palettes <= 1; });
    expand("{square-pixels}", [](const Console& it) { return it.pixel_shape == Size{1, 1}; });
    expand("{no-shared-colors}", [](const Console& it) {
        return it.has_shades || (it.is_bitmap() && it.background.first == FirstEntry::own);
    });
    return text;
}

std::span<const NamedScreen> named_screens() {
    static const std::array screens = {
        NamedScreen{"nokia", {84, 48}},
        NamedScreen{"pico8", {128, 128}},
        NamedScreen{"gameboy", machines::gameboy.screen},
        NamedScreen{"gba", {240, 160}},
        NamedScreen{"zx", machines::zx.screen},
        NamedScreen{"snes", machines::snes.screen},
        NamedScreen{"nes", machines::nes.screen},
        NamedScreen{"c64", machines::c64_hires.screen},
        NamedScreen{"dos", {320, 200}},
        NamedScreen{"megadrive", machines::megadrive.screen},
        NamedScreen{"playstation", {320, 240}},
        NamedScreen{"amiga", {320, 256}},
        NamedScreen{"playdate", {400, 240}},
        NamedScreen{"psp", {480, 272}},
        NamedScreen{"mac", {512, 342}},
        NamedScreen{"vga", {640, 480}},
    };
    return screens;
}

}  // namespace afterglow
