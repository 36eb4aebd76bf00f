#include "console/tiled.hpp"

#include <map>

namespace afterglow {

Tile flipped(const Tile& tile, Flip flip) {
    Tile result;
    for (int pixel = 0; pixel < tile_pixels; ++pixel) result[pixel] = tile[flipped(pixel, flip)];
    return result;
}

Rules TileUse::narrow(Rules rules) const {
    // A bitmap has a tile for each of its places.
    rules.tiles = is_map && rules.palettes == 0 ? INT32_MAX : rules.tiles - first_tile;
    rules.palettes -= first_palette;
    if (is_tall) rules.cell.height *= 2;
    return rules;
}

Size tiles_for(Size pixels) {
    return {(pixels.width + tile_side - 1) / tile_side,
            (pixels.height + tile_side - 1) / tile_side};
}

void share_tiles(Tiled& picture) {
    const int high = picture.use.is_tall ? 2 : 1;
    const int width = picture.size.width;
    std::vector<Tile> kept;
    // The second of a pair stays blank unless they are tall.
    std::map<std::array<Tile, 2>, std::pair<int, Flip>> known;
    const auto row_under = [high](int row, Flip flip) { return flip >= 2 ? high - 1 - row : row; };
    for (int top = 0; top < std::ssize(picture.map); ++top) {
        if (high == 2 && top / width % 2 == 1) continue;
        std::array<Tile, 2> shown{};
        for (int row = 0; row < high; ++row) shown[row] = picture.shown(top + row * width);
        if (!known.contains(shown)) {
            for (Flip flip = 0; flip < picture.flip_count(); ++flip) {
                std::array<Tile, 2> turned{};
                for (int row = 0; row < high; ++row)
                    turned[row] = flipped(shown[row_under(row, flip)], flip);
                known.emplace(turned, std::pair(static_cast<int>(kept.size()), flip));
            }
            kept.insert(kept.end(), shown.begin(), shown.begin() + high);
        }
        const auto [first, flip] = known[shown];
        for (int row = 0; row < high; ++row) {
            MapEntry& entry = picture.map[top + row * width];
            entry = {first + row_under(row, flip), entry.palette, flip};
        }
    }
    picture.tiles = std::move(kept);
}

Image draw_tiled(const Tiled& picture) {
    return draw_entries(picture, picture.map, picture.size.width);
}

Image draw_entries(const Tiled& picture, std::span<const MapEntry> entries, int columns) {
    const int rows = (static_cast<int>(entries.size()) + columns - 1) / columns;
    Image image({tile_side * columns, tile_side * rows});
    for (int place = 0; const auto& [tile, palette, flip] : entries) {
        for (int pixel = 0; pixel < tile_pixels; ++pixel) {
            image.at(place % columns * tile_side + pixel % tile_side,
                     place / columns * tile_side + pixel / tile_side) =
                picture.palettes[palette][picture.tiles[tile][flipped(pixel, flip)]].color;
        }
        ++place;
    }
    return image;
}

std::vector<MapEntry> first_uses(const Tiled& picture) {
    std::vector<MapEntry> uses(picture.tiles.size());
    for (size_t place = picture.map.size(); place-- > 0;) {
        const MapEntry& entry = picture.map[place];
        uses[entry.tile] = {entry.tile, entry.palette};
    }
    return uses;
}

}  // namespace afterglow
