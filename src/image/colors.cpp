#include "image/colors.hpp"

#include <algorithm>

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
    ColorTable table;
    Bytes indices;
    indices.reserve(image.pixels().size());
    for (int y = 0; y < image.height(); ++y) {
        // Row by row, so that a photograph is turned down before much memory is touched.
        indices.resize(indices.size() + image.width());
        uint8_t* index = &indices[indices.size() - image.width()];
        for (const Color color : image.row(y)) {
            const bool dropped = hidden == Hidden::drop && color.a == 0;
            const int number = table.add(dropped ? Color{0, 0, 0, 0} : color);
            if (number < 0) return {};
            *index++ = number;
        }
    }
    return Indexed{table.colors(), std::move(indices)};
}

}  // namespace afterglow
