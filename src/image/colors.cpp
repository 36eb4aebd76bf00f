#include "image/colors.hpp"

#include <algorithm>
#include <atomic>

#include "core/parallel.hpp"

namespace afterglow {

int count_colors(const Image& image) {
    std::vector<uint64_t> seen((1 << 24) / 64);
    for (const Color color : image.pixels()) {
        const uint32_t key = color.r | color.g << 8 | color.b << 16;
        seen[key / 64] |= uint64_t{color.a != 0} << key % 64;
    }
    int count = 0;
    for (const uint64_t word : seen) count += word == 0 ? 0 : std::popcount(word);
    return count;
}

bool has_at_most(int most, const Image& image) {
    ColorTable table;
    return std::ranges::all_of(image.pixels(), [&](Color color) {
        const int number = table.add(color);
        return number >= 0 && number < most;
    });
}

std::optional<std::vector<Color>> list_colors(const Image& image) {
    ColorTable table;
    for (const Color color : image.pixels()) {
        if (color.a != 0 && table.add({color.r, color.g, color.b}) < 0) return {};
    }
    return table.colors();
}

std::optional<Indexed> index_colors(const Image& image, Hidden hidden) {
    constexpr int strip_pixels = 1 << 19;
    const int rows = std::max(strip_pixels / std::max(image.width(), 1), 1);
    std::vector<Indexed::Strip> strips((image.height() + rows - 1) / rows);
    std::atomic<bool> too_many = false;
    side_by_side(static_cast<int>(strips.size()), [&](int number) {
        const int top = number * rows;
        const std::span pixels(image.row(top).data(),
                               size_t(std::min(rows, image.height() - top)) * image.width());
        ColorTable table;
        Bytes indices(too_many ? 0 : pixels.size());
        for (const Color* color = pixels.data(); uint8_t& index : indices) {
            const bool dropped = hidden == Hidden::drop && color->a == 0;
            const int found = table.add(dropped ? Color{0, 0, 0, 0} : *color);
            if (found < 0) return too_many.store(true);
            index = found;
            ++color;
        }
        strips[number] = {top, table.colors(), std::move(indices)};
    });
    if (too_many) return {};

    ColorTable table;
    for (const Indexed::Strip& strip : strips) {
        if (std::ranges::any_of(strip.colors, [&](Color color) { return table.add(color) < 0; }))
            return {};
    }
    return Indexed{table.colors(), std::move(strips)};
}

}  // namespace afterglow
