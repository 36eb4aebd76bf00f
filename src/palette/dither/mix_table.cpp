#include "palette/dither/mix_table.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/parallel.hpp"
#include "palette/dither/mixer.hpp"
#include "palette/match/cells.hpp"

namespace afterglow {
namespace {

// Trying every entry for every cell would be slow with a large palette. So that is done only at
// the corners of blocks of cells, and a cell then tries just the entries in and around its block.
constexpr int block_side = 4;
constexpr int blocks_a_side = cells_a_side / block_side;
constexpr int corners_a_side = blocks_a_side + 1;

int corner_number(Cell corner) {
    return corner.r + corners_a_side * (corner.g + corners_a_side * corner.b);
}

std::vector<Mix> corner_mixes(const Mixer& mixer, Match match) {
    const auto value = [](int corner) { return cell_value(std::min(corner * block_side, 63)); };
    std::vector<Mix> mixes;
    Mix mix;
    for_each_cell(corners_a_side, [&](Cell corner) {
        mix = mixer.mix(sought({value(corner.r), value(corner.g), value(corner.b)}, match), mix);
        mixes.push_back(mix);
    });
    return mixes;
}

std::vector<uint8_t> candidates_for(Cell block, std::span<const Mix> corners,
                                    std::span<const Color> palette, Match match) {
    std::array<bool, 256> tried{};
    int darkest = 255;
    int lightest = 0;
    for_each_cell(2, [&](Cell step) {
        const Mix& mix =
            corners[corner_number({block.r + step.r, block.g + step.g, block.b + step.b})];
        for (int i = 0; i < mix.count; ++i) {
            tried[mix.entries[i]] = true;
            darkest = std::min<int>(darkest, palette[mix.entries[i]].g);
            lightest = std::max<int>(lightest, palette[mix.entries[i]].g);
        }
    });
    std::vector<uint8_t> candidates;
    for (size_t entry = 0; entry < palette.size(); ++entry) {
        const Color color = palette[entry];
        const Cell cell = cell_of(color);
        const bool inside = match == Match::brightness ? color.g > darkest && color.g < lightest
                                                       : cell.r / block_side == block.r &&
                                                             cell.g / block_side == block.g &&
                                                             cell.b / block_side == block.b;
        if (tried[entry] || inside) candidates.push_back(entry);
    }
    return candidates;
}

/// Each entry's place from light to dark. One order for all mixes keeps a pattern steady where one
/// mix gives way to the next.
std::vector<int> places_by_lightness(std::span<const Color> palette) {
    std::vector<int> places;
    for (const Color color : palette) {
        places.push_back((255 - luma(color)) * 256 + static_cast<int>(places.size()));
    }
    return places;
}

void store(Image& table, Cell cell, const Mix& mix, std::span<const int> places) {
    std::array<int, 4> order{};
    for (int i = 0; i < mix.count; ++i) {
        int rank = 0;
        for (int j = 0; j < mix.count; ++j) rank += places[mix.entries[j]] < places[mix.entries[i]];
        order[rank] = i;
    }
    std::array<uint8_t, 4> entries{};
    std::array<uint8_t, 4> shares{};
    double total = 0;
    for (int i = 0; i < mix.count; ++i) {
        // Rounding the running total makes the shares add up exactly.
        const uint8_t before = to_byte(total);
        total += mix.shares[order[i]];
        entries[i] = mix.entries[order[i]];
        shares[i] = to_byte(total) - before;
    }
    table.at(cell.x(), cell.y()) = std::bit_cast<Color>(entries);
    table.at(cell.x(), cell.y() + cell_sheet_side) = std::bit_cast<Color>(shares);
}

}  // namespace

Image mix_table(std::span<const Color> palette, Light light, Match match) {
    const Palette colors = stand_ins(palette, match);
    const Mixer mixer(colors, light);
    const std::vector<Mix> corners = corner_mixes(mixer, match);
    const std::vector<int> places = places_by_lightness(colors);

    Image table({cell_sheet_side, 2 * cell_sheet_side});
    side_by_side(blocks_a_side * blocks_a_side * blocks_a_side, [&](int number) {
        const Cell block{number / blocks_a_side % blocks_a_side,
                         number / blocks_a_side / blocks_a_side, number % blocks_a_side};
        const std::vector<uint8_t> candidates = candidates_for(block, corners, colors, match);
        Mix mix = corners[corner_number(block)];
        for_each_cell(block_side, [&](Cell step) {
            const Cell cell{block.r * block_side + step.r, block.g * block_side + step.g,
                            block.b * block_side + step.b};
            mix = mixer.mix(sought(cell.color(), match), mix, candidates);
            store(table, cell, mix, places);
        });
    });

    // Art that is already in the palette must not be speckled.
    for (int entry = static_cast<int>(colors.size()) - 1; entry >= 0; --entry) {
        const Mix pure{.entries = {static_cast<uint8_t>(entry)}};
        if (match != Match::brightness) store(table, cell_of(colors[entry]), pure, places);
    }
    return table;
}

}  // namespace afterglow
