// A fade as data, for people who write for real consoles: what each colour is at each step.

#include "port/targets/targets.hpp"

#include <functional>

#include <ranges>
#include "console/fade.hpp"
#include "image/png.hpp"
#include "port/files/template.hpp"

namespace afterglow::port {
namespace {

/// The lookup of palette-fade has 16 cells a side, so finer steps would mostly repeat.
constexpr int palette_fade_steps = 16;

Result<Palette> own_colors(const Settings& fade) {
    const std::string& colors = fade.text("colors");
    return colors == no_palette ? Palette{} : parse_palette(colors);
}

FadeTable machine_table(const Settings& fade, const Palette& colors) {
    const HardwareFade which =
        hardware_fade_named(fade.text("machine"), fade.text("to"), fade.text("direction"));
    return hardware_fade_table(which, colors);
}

FadeTable palette_table(const Settings& fade, const Palette& colors) {
    return palette_fade_table({colors, fade.integer("levels"), fade.number("red"),
                               fade.text("match"), fade.number("snap"), fade.number("soft") > 0},
                              palette_fade_steps);
}

/// A row in braces for each step, which C and Lua write alike.
std::string rows_of(Size size, const std::function<std::string(int index)>& item) {
    constexpr int per_line = 8;
    std::string text;
    for (int step = 0; step < size.height; ++step) {
        text += '{';
        for (int entry = 0; entry < size.width; ++entry) {
            const char* gap = entry == 0 ? " " : entry % per_line == 0 ? ",\n  " : ", ";
            text += concat(gap, item(step * size.width + entry));
        }
        text += " },\n";
    }
    return std::string(trim(text));
}

/// The last that is not bypassed, or null.
const Layer* find_fade(const Look& look) {
    for (const Layer& effect : std::views::reverse(look.effects)) {
        const std::string& id = effect.definition->id;
        if (!effect.off && (id == "hardware-fade" || id == "palette-fade")) return &effect;
    }
    return nullptr;
}

Result<> check_for_fade(const Look& look) {
    if (find_fade(look)) return {};
    return fail("this look has no fade to make a table of; add hardware-fade or palette-fade");
}

}  // namespace

constinit const PortTarget fade_target = {
    "fade",
    "Fade table",
    "What each colour becomes at each step of a fade, in C, in Lua and as a PNG.",
    "Read back by a C compiler and by Lua, and compared with the rendered fade.",
    PortTarget::settings,
    {},
    check_for_fade};

Result<PortFiles> write_fade(const PortRequest& request, Gaps& /*readme*/) {
    const Look& look = request.reference.look;
    const Settings fade = evaluate(*find_fade(look), phase_of(look, request.time));
    TRY(const Palette colors, own_colors(fade));
    const bool on_machine = fade.definition->find_param("machine").has_value();
    const FadeTable table = on_machine ? machine_table(fade, colors) : palette_table(fade, colors);
    const Size size = table.colors.size();
    const bool wide = size.width > 256;
    const auto entry = [&](int i) {
        return concat("0x", format_color(rgb(table.entries[i])).substr(wide ? 3 : 4));
    };
    const auto color = [&](int i) { return concat("0x", format_color(table.colors.pixels()[i])); };
    const Gaps gaps = {
        {"title", on_machine ? concat(fade.text("machine"), ", to ", fade.text("to")) : "palette"},
        {"steps", concat(size.height)},
        {"count", concat(size.width)},
        {"type", wide ? "unsigned short" : "unsigned char"},
        {"entries", rows_of(size, entry)},
        {"colors", rows_of(size, color)},
    };
    return PortFiles{text_file("fade.h", fill("fade/fade.h", gaps)),
                     text_file("fade.lua", fill("fade/fade.lua", gaps)),
                     {"fade.png", encode_png(table.colors)}};
}

}  // namespace afterglow::port
