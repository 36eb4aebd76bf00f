#include "image/png.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "image/blend.hpp"
#include "image/colors.hpp"
#include "image/png_chunks.hpp"

namespace afterglow {
namespace {

int depth_for(size_t colors) { return colors <= 2 ? 1 : colors <= 4 ? 2 : colors <= 16 ? 4 : 8; }

/// The colours as the file lists them.
ColorTable arrange(std::vector<Color> used, const std::vector<Color>& order) {
    const auto rank = [&order](Color color) {
        return std::ranges::find(order, Color{color.r, color.g, color.b}) - order.begin();
    };
    const auto belongs = [&](Color color) {
        return color.a == 0 || rank(color) < std::ssize(order);
    };

    if (!order.empty() && std::ranges::all_of(used, belongs)) {
        std::ranges::sort(used, {},
                          [&](Color color) { return std::pair(255 - color.a, rank(color)); });
        // Unused colours stay where they cost no bits, so that indices match the palette's.
        const size_t whole = order.size() + used.size() - std::ranges::count(used, 255, &Color::a);
        if (used.size() > 2 && whole <= size_t{1} << depth_for(used.size())) {
            used.insert(used.begin(), order.begin(), order.end());
        }
    } else {
        // tRNS may stop after the last colour that is not opaque.
        std::ranges::sort(used, {}, [](Color c) { return std::tuple(c.a, c.r, c.g, c.b); });
    }
    ColorTable table;
    for (const Color color : used) table.add(color);
    return table;
}

void put_palette(Bytes& file, const std::vector<Color>& colors) {
    Bytes palette;
    Bytes alphas;
    for (const Color color : colors) {
        palette.insert(palette.end(), {color.r, color.g, color.b});
        alphas.push_back(color.a);
    }
    while (!alphas.empty() && alphas.back() == 255) alphas.pop_back();
    png::put_chunk(file, "PLTE", palette);
    if (!alphas.empty()) png::put_chunk(file, "tRNS", alphas);
}

/// Rows of indices, packed and unfiltered: differences between indices mean nothing.
template <int depth>
Bytes pack_rows(const Indexed& indexed, Size size, const ColorTable& table) {
    std::array<uint8_t, 256> renumbered{};
    std::ranges::transform(indexed.colors, renumbered.begin(),
                           [&table](Color color) { return table.find(color); });

    constexpr int per_byte = 8 / depth;
    const size_t stride = 1 + (size.width + per_byte - 1) / per_byte;
    Bytes rows(stride * size.height);
    for (int y = 0; y < size.height; ++y) {
        const uint8_t* index = &indexed.indices[size_t(y) * size.width];
        uint8_t* out = &rows[y * stride + 1];
        const auto pack = [&](int count) {
            int byte = 0;
            for (int i = 0; i < count; ++i) byte |= renumbered[*index++] << (8 - depth * (i + 1));
            *out++ = byte;
        };
        for (int i = 0; i < size.width / per_byte; ++i) pack(per_byte);
        if (size.width % per_byte != 0) pack(size.width % per_byte);
    }
    return rows;
}

}  // namespace

Bytes encode_png(const Image& image, const PngOptions& options) {
    std::optional<Indexed> indexed;
    if (options.order.empty()) indexed = index_colors(image, Hidden::keep);
    if (!indexed && !options.keep_hidden) indexed = index_colors(image, Hidden::drop);

    Bytes file;
    Bytes rows;
    if (indexed) {
        const ColorTable table = arrange(indexed->colors, options.order);
        const int depth = depth_for(table.colors().size());
        constexpr std::array packers{pack_rows<1>, pack_rows<2>, pack_rows<4>, pack_rows<8>};
        rows = packers[std::countr_zero(unsigned(depth))](*indexed, image.size(), table);
        indexed.reset();
        file = png::start_file(image.size(), depth, png::ColorType::indexed);
        put_palette(file, table.colors());
    } else {
        const auto type = is_opaque(image) ? png::ColorType::rgb : png::ColorType::rgba;
        rows = png::filter_rows(image, type);
        file = png::start_file(image.size(), 8, type);
    }
    png::put_link(file, options.link);
    rows = png::compress(rows);
    file.reserve(file.size() + rows.size() + 24);
    png::put_chunk(file, "IDAT", rows);
    png::put_chunk(file, "IEND", {});
    return file;
}

}  // namespace afterglow
