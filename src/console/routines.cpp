#include "console/routines.hpp"

#include "console/fade.hpp"
#include "console/machine.hpp"
#include "console/machines/machines.hpp"
#include "palette/builtin.hpp"
#include "palette/files/palette_file.hpp"
#include "palette/match/nearest.hpp"
#include "palette/routines.hpp"

namespace afterglow {
namespace {

FadeMachine machine_named(std::string_view name) {
    return hardware_fade_named(name, "", "").machine;
}

std::string_view clash_palette(std::string_view machine) {
    return find_console(machine).value_or(&machines::zx)->palette;
}

}  // namespace

Image machine_swatches(std::string_view machine, const Palette& colors) {
    return palette_strip(machine_colors(machine_named(machine), colors));
}

Image machine_entries(std::string_view machine, const Palette& colors) {
    const FadeMachine which = machine_named(machine);
    const Palette own = machine_colors(which, colors);
    Image table =
        nearest_table(own, which == FadeMachine::gameboy ? Match::brightness : Match::color);
    // The NES has white twice. Games use $30, which lasts through all four steps.
    if (which == FadeMachine::nes && own[0x20] == own[0x30]) {
        for (Color& texel : table.pixels()) texel.r = texel.r == 0x20 ? 0x30 : texel.r;
    }
    return table;
}

Image machine_fade(std::string_view machine, std::string_view to, std::string_view direction,
                   const Palette& colors) {
    return hardware_fade_table(hardware_fade_named(machine, to, direction), colors).colors;
}

Image clash_swatches(std::string_view machine) {
    return palette_strip(find_builtin_palette(clash_palette(machine))->colors);
}

Image numbered_clash_swatches(std::string_view machine) {
    return numbered_swatches({std::string(clash_palette(machine))});
}

}  // namespace afterglow
