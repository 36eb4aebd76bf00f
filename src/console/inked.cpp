#include "console/inked.hpp"

#include <bit>

#include "palette/color_space.hpp"

namespace afterglow {
namespace {

using Numbers = std::vector<std::optional<int>>;

/// Rises with brightness, and differs for every colour.
uint64_t rank_of(Color color) {
    return uint64_t{luma(color)} << 32 | std::bit_cast<uint32_t>(color);
}

Numbers numbers_by(const Ramp& ramp, std::span<const Color> colors) {
    std::array<int, 256> levels{};
    levels.fill(-1);
    const int count = static_cast<int>(ramp.size());
    for (int level = 0; level < count; ++level) levels[ramp[level]] = level;
    Numbers numbers;
    for (const auto [r, g, b, a] : colors) {
        numbers.emplace_back(levels[r] + count * (levels[g] + count * levels[b]));
        if (std::min({levels[r], levels[g], levels[b]}) < 0) numbers.back().reset();
    }
    return numbers;
}

Numbers numbers_in(const std::vector<Ink>& master, std::span<const Color> colors) {
    Numbers numbers;
    for (const Color color : colors) {
        const auto found = std::ranges::find(master, color, &Ink::color);
        numbers.push_back(found == master.end() ? std::nullopt : std::optional(found->number));
    }
    return numbers;
}

auto count_unknown(const Numbers& numbers) {
    return std::ranges::count(numbers, std::optional<int>());
}

/// `colors` rise in brightness. Each takes the nearest shade that leaves room for the rest.
Numbers shades_for(std::span<const Color> colors) {
    Numbers numbers;
    int lightness = -1;
    for (int left = static_cast<int>(colors.size()); const Color color : colors) {
        lightness = std::clamp((luma(color) + 42) / 85, lightness + 1, 4 - left--);
        numbers.emplace_back(3 - lightness);
    }
    return numbers;
}

std::vector<Ink> inks_for(std::span<const Color> colors, const ConsoleRequest& request,
                          std::vector<Color>& foreign) {
    const Console& machine = *request.machine;
    std::vector<Ink> inks;
    Numbers numbers(colors.size());
    if (machine.bits > 0) {
        for (const Ramp& ramp : ramps_of(machine)) {
            Numbers tried = numbers_by(ramp, colors);
            if (count_unknown(tried) < count_unknown(numbers)) numbers = std::move(tried);
        }
    } else {
        const std::vector<Ink> master = master_inks(machine, request.custom);
        numbers = numbers_in(master, colors);
        if (machine.has_shades && count_unknown(numbers) > 0 && colors.size() <= 4 &&
            master.size() == 4) {
            for (const auto shade : shades_for(colors)) inks.push_back(master[*shade]);
            return inks;
        }
    }
    for (size_t i = 0; i < colors.size(); ++i) {
        inks.push_back({numbers[i].value_or(0), colors[i]});
        if (!numbers[i]) foreign.push_back(colors[i]);
    }
    return inks;
}

/// The picture's own, if it has one, so that clear pixels add no colour; or else the machine's.
Color black_of(const Image& image, const ConsoleRequest& request) {
    constexpr int lightest_black = 42;
    Color darkest = rgb(0xffffff);
    for (const Color color : image.pixels()) {
        if (is_solid(color) && rank_of(color) < rank_of(darkest))
            darkest = {color.r, color.g, color.b};
    }
    if (luma(darkest) <= lightest_black) return darkest;
    if (request.machine->bits > 0) return rgb(0);
    return std::ranges::min(master_inks(*request.machine, request.custom), {},
                            [](const Ink& ink) { return rank_of(ink.color); })
        .color;
}

}  // namespace

Inked read_inks(const Image& image, const ConsoleRequest& request) {
    const FirstEntry first = request.rules().first;
    const Color nothing = first == FirstEntry::own ? black_of(image, request) : clear_ink.color;
    const auto seen = [&](Color color) {
        return is_solid(color) ? Color{color.r, color.g, color.b} : nothing;
    };
    std::vector<Color> colors;
    for (const Color color : image.pixels()) {
        if (colors.empty() || seen(color) != colors.back()) colors.push_back(seen(color));
    }
    if (first == FirstEntry::clear) colors.push_back(clear_ink.color);
    std::ranges::sort(colors, {}, rank_of);
    colors.erase(std::unique(colors.begin(), colors.end()), colors.end());

    Inked inked{image.size(), tiles_for(image.size())};
    // Clear is the darkest of all.
    if (colors[0].a == 0) inked.clear = 0;
    inked.inks = inks_for(std::span(colors).subspan(inked.clear ? 1 : 0), request, inked.foreign);
    if (inked.clear) {
        inked.inks.insert(inked.inks.begin(),
                          first == FirstEntry::clear
                              ? clear_ink
                              : master_inks(*request.machine, request.custom)[0]);
    }
    inked.pixels.reserve(image.pixels().size());
    for (const Color color : image.pixels()) {
        inked.pixels.push_back(static_cast<int>(
            std::ranges::lower_bound(colors, rank_of(seen(color)), {}, rank_of) - colors.begin()));
    }
    return inked;
}

}  // namespace afterglow
