#include "console/fade.hpp"

#include <algorithm>
#include <array>

#include "console/master.hpp"
#include "palette/builtin.hpp"
#include "palette/color_space.hpp"

namespace afterglow {
namespace {

constexpr int snes_top = 31;

/// The high digit is the brightness. $0D is blacker than black, and upsets televisions.
int nes_step(int entry, bool to_white) {
    constexpr int black = 0x0f;
    constexpr int white = 0x30;
    const bool is_black = entry % 0x10 > 0xd || entry == 0x0d || entry == 0x1d;
    if (to_white) return is_black ? 0x00 : entry >= white ? white : entry + 0x10;
    return entry < 0x10 || entry - 0x10 == 0x0d ? black : entry - 0x10;
}

int pico8_step(int entry, bool to_white) {
    constexpr std::array darker = {0, 0, 1, 1, 2, 1, 13, 6, 4, 4, 9, 3, 13, 1, 13, 14};
    // There is no usual table for this way, so this one is ours.
    constexpr std::array lighter = {1, 13, 8, 11, 9, 13, 7, 7, 14, 10, 7, 10, 6, 6, 15, 7};
    return (to_white ? lighter : darker)[entry];
}

/// The colour nearest in hue on the next of the VIC-II's nine rungs of brightness.
int c64_step(int entry, bool to_white) {
    constexpr std::array rungs = {0, 8, 2, 6, 3, 5, 1, 7, 3, 1, 5, 2, 4, 7, 4, 6};
    const Palette& colors = find_builtin_palette("c64")->colors;
    const auto hue = [&colors](int of) {
        const Opponent point = to_oklab(colors[of]);
        return Opponent{0, point.a, point.b};
    };
    const auto gap = [&](int to) { return distance_squared(hue(entry), hue(to)); };
    int best = entry;
    for (int other = 0; other < 16; ++other) {
        if (rungs[other] != rungs[entry] + (to_white ? 1 : -1)) continue;
        if (best == entry || gap(other) < gap(best)) best = other;
    }
    return best;
}

/// As in Sonic the Hedgehog, one channel moves at a time: red first on the way out, and blue first
/// on the way in.
int megadrive_after(int entry, int steps, const HardwareFade& fade) {
    const int end = fade.to_white ? 0777 : 0;
    int moves = fade.fading_in ? step_count(fade) - steps : steps;
    int distances = 0;
    for (int turn = 0; turn < 3; ++turn) {
        const int shift = 3 * (fade.fading_in ? 2 - turn : turn);
        const int distance = (entry ^ end) >> shift & 7;
        const int moved = std::min(distance, moves);
        moves -= moved;
        distances |= (fade.fading_in ? moved : distance - moved) << shift;
    }
    return distances ^ end;
}

/// The level 0…1 that a channel shows.
double snes_after(int entry, int steps, bool to_white) {
    const int brightness = 15 - steps;
    const double scale = brightness == 0 ? 0 : (brightness + 1) / 16.0;
    const double level = to_byte(static_cast<double>(entry) / snes_top) / 255.0;
    return to_white ? 1 - (1 - level) * scale : level * scale;
}

int entry_after(int entry, int steps, const HardwareFade& fade) {
    const auto repeated = [&](auto step) {
        for (int i = 0; i < steps; ++i) entry = step(entry, fade.to_white);
        return entry;
    };
    // clang-format off
    switch (fade.machine) {
        case FadeMachine::nes:       return repeated(nes_step);
        case FadeMachine::gameboy:   return std::clamp(entry + (fade.to_white ? -steps : steps), 0, 3);
        case FadeMachine::megadrive: return megadrive_after(entry, steps, fade);
        case FadeMachine::snes:      return static_cast<int>(snes_after(entry, steps, fade.to_white) * snes_top + 0.5);
        case FadeMachine::pico8:     return repeated(pico8_step);
        case FadeMachine::c64:       return repeated(c64_step);
    }
    // clang-format on
    return entry;
}

Color grey(double level) { return {to_byte(level), to_byte(level), to_byte(level)}; }

}  // namespace

int step_count(const HardwareFade& fade) {
    // clang-format off
    switch (fade.machine) {
        case FadeMachine::nes:       return 4;
        case FadeMachine::gameboy:   return 3;
        case FadeMachine::megadrive: return 21;
        case FadeMachine::snes:      return 15;
        case FadeMachine::pico8:     return fade.to_white ? 4 : 5;
        case FadeMachine::c64:       return 8;
    }
    // clang-format on
    return 0;
}

Palette machine_colors(FadeMachine machine, std::span<const Color> custom) {
    Palette colors;
    if (machine == FadeMachine::megadrive) {
        for (const Ink& ink : master_inks(**find_console("megadrive"))) colors.push_back(ink.color);
    } else if (machine == FadeMachine::snes) {
        for (int level = 0; level <= snes_top; ++level)
            colors.push_back(grey(1.0 * level / snes_top));
    } else {
        constexpr std::array ids = {"nes", "gameboy", "", "", "pico8", "c64"};
        colors = recolored(find_builtin_palette(ids[static_cast<size_t>(machine)])->colors, custom);
    }
    return colors;
}

FadeTable hardware_fade_table(const HardwareFade& fade, std::span<const Color> custom) {
    const Palette colors = machine_colors(fade.machine, custom);
    FadeTable table{Image({static_cast<int>(colors.size()), step_count(fade) + 1})};
    for (int step = 0; step < table.colors.height(); ++step) {
        for (int entry = 0; entry < table.colors.width(); ++entry) {
            table.entries.push_back(entry_after(entry, step, fade));
            table.colors.at(entry, step) = fade.machine == FadeMachine::snes
                                               ? grey(snes_after(entry, step, fade.to_white))
                                               : colors[table.entries.back()];
        }
    }
    return table;
}

HardwareFade hardware_fade_named(std::string_view machine, std::string_view to,
                                 std::string_view direction) {
    constexpr std::array names = {"nes", "gameboy", "megadrive", "snes", "pico8", "c64"};
    const auto found = std::ranges::find(names, machine);
    return {static_cast<FadeMachine>(found == names.end() ? 0 : found - names.begin()),
            to == "white", direction == "in"};
}

}  // namespace afterglow
