#include "plan/console_stack.hpp"

#include <algorithm>
#include <cmath>

namespace afterglow {
namespace {

const std::string& choice_of(const Layer& layer, size_t param) {
    return std::get<std::string>(layer.tracks[param][0].value);
}

bool fades_as(const Layer& layer, const Console& machine) {
    const auto named = layer.definition->find_param("machine");
    return layer.plays(Role::fade) && named && !mixes(layer) &&
           choice_of(layer, *named) == machine.name;
}

/// At each tick, the step that hardware-fade.glsl takes.
RomFade fade_of(const Layer& layer, double loop) {
    const Settings settings = evaluate(layer, 0);
    RomFade rom{hardware_fade_named(settings.text("machine"), settings.text("to"),
                                    settings.text("direction"))};
    const size_t param = layer.definition->role(Role::fade)->params[0];
    const Track& track = layer.tracks[param];
    rom.repeats = track.size() > 1 && track.front().value == track.back().value;
    const int ticks = track.size() > 1 ? std::max(static_cast<int>(std::lround(60 * loop)), 1) : 1;
    for (int tick = 0; tick < ticks + (rom.repeats ? 0 : 1); ++tick) {
        const double brightness = std::get<double>(
            evaluate(layer.definition->params[param], track, double(tick) / ticks));
        const int step = static_cast<int>((1 - brightness) * step_count(rom.fade) + 0.5001);
        if (rom.stretches.empty() || rom.stretches.back() != step)
            rom.stretches.insert(rom.stretches.end(), {0, step});
        ++rom.stretches.end()[-2];
    }
    return rom;
}

}  // namespace

Result<ConsoleStack> read_console_stack(const Look& look) {
    const std::vector<const Layer*> layers = active_layers(look);
    const auto last = std::find_if(layers.rbegin(), layers.rend(),
                                   [](const Layer* layer) { return layer->plays(Role::console); });
    if (last == layers.rend())
        return fail(
            "this look has no console effect to make it legal; add one, such as "
            "console,machine:nes");
    const Layer& console = **last;
    const std::vector<size_t>& params = console.definition->role(Role::console)->params;
    if (console.tracks[params[console_check]][0].value != Value(0.0))
        return fail("the console effect only checks the picture; turn its check off");
    if (mixes(console))
        return fail(
            "the console effect is mixed with its input, which no machine can show; reset its "
            "opacity, blend and region");

    ConsoleStack stack;
    TRY(stack.machine, find_console(choice_of(console, params[console_machine])));
    stack.layer = choice_of(console, params[console_layer]);
    bool on_screen = false;
    for (const Layer* layer : std::span(last.base(), layers.end())) {
        const std::string_view category = categories.at(layer->definition->category).id;
        if (!on_screen && !stack.fade && fades_as(*layer, *stack.machine)) {
            stack.fade = layer;
        } else if (category == "signal" || category == "screen" ||
                   (category == "lens" && on_screen)) {
            on_screen = true;
        } else {
            return fail(layer->definition->id, " comes after console, and the ",
                        stack.machine->title, " could not show its result; ",
                        layer->plays(Role::fade) ? "only the NES, Game Boy and Mega Drive fade, by "
                                                   "one hardware-fade for that machine"
                                                 : "move it before console, or remove it");
        }
    }
    return stack;
}

Result<RomFade> plan_rom(const Look& look, std::string_view ending) {
    const auto is_console = [](const Layer& layer) { return layer.plays(Role::console); };
    const Console* wanted = *std::ranges::find_if(
        consoles(), [&](const Console* other) { return other->program(ending); });
    if (std::ranges::none_of(look.effects, is_console))
        return fail(
            "a .", ending,
            " file needs the console effect, which makes the picture legal; add console,machine:",
            wanted->name);
    TRY(const ConsoleStack stack, read_console_stack(look));
    const Console& machine = *stack.machine;
    const ProgramFormat* program = machine.program(ending);
    if (!program) {
        return fail("a .", ending, " file is not for the ", machine.title, "; ",
                    machine.programs.empty()
                        ? "port it to tiles"
                        : concat("end its name in .", machine.programs[0].ending),
                    ", or use console,machine:", wanted->name);
    }
    if (stack.layer == "sprites" && machine.has_sprites())
        return fail("a program shows a screen, and these are sprites; port them to tiles instead");
    if (stack.layer == "map")
        return fail("a program shows a screen, and this is a map; port it to tiles instead");
    if (!stack.fade) return RomFade{};
    if (!program->fades)
        return fail("a program for the ", machine.title, " does not fade; remove hardware-fade");
    return fade_of(*stack.fade, look.loop_length());
}

}  // namespace afterglow
