#include "console/routines.hpp"

#include "console/fade.hpp"
#include "console/machine.hpp"
#include "palette/builtin.hpp"
#include "palette/nearest.hpp"
#include "palette/palette_file.hpp"
#include "palette/routines.hpp"

namespace afterglow {
namespace {

Machine machine_named(std::string_view name) { return hardware_fade_named(name, "", "").machine; }

std::string_view clash_palette(std::string_view machine) {
    return find_console(machine).value_or(&consoles().back())->palette;
}

}  // namespace

Image machine_swatches(std::string_view machine, const Palette& colors) {
    return palette_strip(machine_colors(machine_named(machine), colors));
}

Image machine_entries(std::string_view machine, const Palette& colors) {
    const Machine which = machine_named(machine);
    const Palette own = machine_colors(which, colors);
    Image table = nearest_table(own, which == Machine::gameboy ? Match::brightness : Match::color);
    // The NES has white twice. Games use $30, which lasts through all four steps.
    if (which == Machine::nes && own[0x20] == own[0x30]) {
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
