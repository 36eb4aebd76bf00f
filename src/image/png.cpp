#include "image/png.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/parallel.hpp"
#include "image/blend.hpp"
#include "image/colors.hpp"
#include "image/png_chunks.hpp"

namespace afterglow {
namespace {

int depth_for(size_t colors) { return colors <= 2 ? 1 : colors <= 4 ? 2 : colors <= 16 ? 4 : 8; }

/// The entry that pixels of a colour take. Of a colour that repeats, it is the last of its first
/// run, which is the usual black of the NES ($0F), the MSX (1) and the Spectrum (0).
size_t entry_of(Color color, const std::vector<Color>& entries) {
    size_t entry = std::ranges::find(entries, color) - entries.begin();
    while (entry + 1 < entries.size() && entries[entry + 1] == color) ++entry;
    return entry;
}

/// The whole palette and then the colours that are not opaque, if `room` entries can hold them.
/// Where room is short, those take the places of repeats.
std::optional<std::vector<Color>> list_whole(const std::vector<Color>& used,
                                             const std::vector<Color>& order, size_t room) {
    if (order.size() > room) return {};
    std::vector<Color> entries = order;
    size_t spare = 0;
    for (const Color color : used) {
        if (color.a == 255) continue;
        if (entries.size() < room) {
            entries.push_back(color);
            continue;
        }
        while (spare < order.size() && entry_of(order[spare], order) == spare) ++spare;
        if (spare == order.size()) return {};
        entries[spare++] = color;
    }
    return entries;
}

/// The colours as the file lists them.
std::vector<Color> arrange(std::vector<Color> used, const std::vector<Color>& order) {
    const auto rank = [&order](Color color) {
        return entry_of({color.r, color.g, color.b}, order);
    };
    const auto belongs = [&](Color color) { return color.a == 0 || rank(color) < order.size(); };

    if (order.empty() || !std::ranges::all_of(used, belongs)) {
        // tRNS may stop after the last colour that is not opaque.
        std::ranges::sort(used, {}, [](Color c) { return std::tuple(c.a, c.r, c.g, c.b); });
        return used;
    }
    std::ranges::sort(used, {}, [&](Color color) { return std::pair(255 - color.a, rank(color)); });
    if (used.size() <= 2) return used;
    // Unused colours stay where they cost no bits, so that indices match the palette's.
    return list_whole(used, order, size_t{1} << depth_for(used.size())).value_or(used);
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

template <int depth>
void pack_row(const uint8_t* index, int width, const std::array<uint8_t, 256>& renumbered,
              uint8_t* out) {
    constexpr int per_byte = 8 / depth;
    const auto pack = [&](int count) {
        int byte = 0;
        for (int i = 0; i < count; ++i) byte |= renumbered[*index++] << (8 - depth * (i + 1));
        *out++ = byte;
    };
    for (int i = 0; i < width / per_byte; ++i) pack(per_byte);
    if (width % per_byte != 0) pack(width % per_byte);
}

/// Rows of indices, packed and unfiltered: differences between indices mean nothing.
Bytes pack_rows(const Indexed& indexed, Size size, const std::vector<Color>& entries, int depth) {
    constexpr std::array packers{pack_row<1>, pack_row<2>, pack_row<4>, pack_row<8>};
    const auto pack = packers[std::countr_zero(unsigned(depth))];
    const size_t stride = 1 + (size_t(size.width) * depth + 7) / 8;
    Bytes rows(stride * size.height);
    side_by_side(static_cast<int>(indexed.strips.size()), [&](int number) {
        const auto& [top, colors, indices] = indexed.strips[number];
        std::array<uint8_t, 256> renumbered{};
        std::ranges::transform(colors, renumbered.begin(),
                               [&entries](Color color) { return entry_of(color, entries); });
        for (size_t y = 0; y * size.width < indices.size(); ++y)
            pack(&indices[y * size.width], size.width, renumbered, &rows[(top + y) * stride + 1]);
    });
    return rows;
}

}  // namespace

Bytes encode_png(const Image& image, const PngOptions& options) {
    std::optional<Indexed> indexed =
        index_colors(image, options.keep_hidden ? Hidden::keep : Hidden::drop);

    Bytes file;
    Bytes rows;
    if (indexed) {
        const std::vector<Color> entries = arrange(indexed->colors, options.order);
        const int depth = depth_for(entries.size());
        rows = pack_rows(*indexed, image.size(), entries, depth);
        indexed.reset();
        file = png::start_file(image.size(), depth, png::ColorType::indexed);
        put_palette(file, entries);
    } else {
        const auto type = is_opaque(image) ? png::ColorType::rgb : png::ColorType::rgba;
        const bool hides =
            type == png::ColorType::rgba && !options.keep_hidden && has_hidden(image);
        rows =
            hides ? png::filter_rows(without_hidden(image), type) : png::filter_rows(image, type);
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
