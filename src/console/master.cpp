#include "console/master.hpp"

#include <algorithm>

#include "palette/builtin.hpp"
#include "palette/match/match.hpp"
#include "palette/match/nearest.hpp"

namespace afterglow {
namespace {

template <class Level>
Ramp ramp_by(int bits, Level level) {
    Ramp ramp;
    for (int i = 0; i < 1 << bits; ++i) ramp.push_back(static_cast<uint8_t>(level(i)));
    return ramp;
}

std::vector<Ink> inks_of_ramp(const Ramp& ramp) {
    std::vector<Ink> inks;
    for (const uint8_t blue : ramp) {
        for (const uint8_t green : ramp) {
            for (const uint8_t red : ramp)
                inks.push_back({static_cast<int>(inks.size()), {red, green, blue}});
        }
    }
    return inks;
}

}  // namespace

std::vector<Ramp> ramps_of(const Console& machine) {
    const int bits = machine.bits;
    const int top = (1 << bits) - 1;
    std::vector<Ramp> ramps;
    if (!machine.levels.empty()) ramps.emplace_back(machine.levels.begin(), machine.levels.end());
    ramps.push_back(ramp_by(bits, [&](int i) { return (255 * i + top / 2) / top; }));
    ramps.push_back(ramp_by(bits, [&](int i) { return 255 * i / top; }));
    ramps.push_back(ramp_by(bits, [&](int i) { return i << (8 - bits); }));
    if (bits == 5) ramps.push_back(ramp_by(bits, [](int i) { return i << 3 | i >> 2; }));
    if (bits == 3) {
        for (const int step : {34, 36})
            ramps.push_back(ramp_by(3, [=](int i) { return step * i; }));
    }
    return ramps;
}

std::vector<Ink> master_inks(const Console& machine, const Palette& custom) {
    if (machine.bits > 0) return inks_of_ramp(ramps_of(machine)[0]);

    const BuiltinPalette& own = *find_builtin_palette(machine.palette);
    Palette colors = own.numbered.empty() ? own.colors : own.numbered;
    Palette given = custom;
    if (machine.has_shades) {
        sort_by_brightness(given);
        std::ranges::reverse(given);
    }
    // The Spectrum's palette may come without its second black.
    if (given.size() == own.colors.size() && given.size() < colors.size())
        given.insert(given.begin() + 8, given[0]);
    const Palette ours = colors;
    colors = recolored(std::move(colors), given);

    std::vector<Ink> inks;
    const auto add = [&](int number) {
        if (std::ranges::count(inks, colors[number], &Ink::color) == 0)
            inks.push_back({number, colors[number]});
    };
    std::ranges::for_each(machine.preferred, add);
    // Of a shorter list, each colour stands for several of the machine's. It is the one that it
    // equals, if any.
    for (const bool only_equal : {given.size() < ours.size(), false}) {
        for (int number = 0; number < std::ssize(colors); ++number) {
            if (std::ranges::count(machine.avoided, number) == 0 &&
                (!only_equal || colors[number] == ours[number]))
                add(number);
        }
    }
    return inks;
}

Palette recolored(Palette own, std::span<const Color> custom) {
    if (custom.size() == own.size()) return {custom.begin(), custom.end()};
    if (custom.empty()) return own;
    std::vector<Opponent> points;
    for (const Color color : custom) points.push_back(to_oklab(color));
    const NearestSearch search(points);
    for (Color& color : own) color = custom[search.find(to_oklab(color))];
    return own;
}

bool go_together(const Console& machine, const Ink& one, const Ink& other) {
    return !machine.go_together || machine.go_together(one.number, other.number);
}

}  // namespace afterglow
