#include "console/tiled.hpp"

#include <map>

namespace afterglow {

Tile flipped(const Tile& tile, Flip flip) {
    Tile result;
    for (int pixel = 0; pixel < tile_pixels; ++pixel) result[pixel] = tile[flipped(pixel, flip)];
    return result;
}

Size tiles_for(Size pixels) {
    return {(pixels.width + tile_side - 1) / tile_side,
            (pixels.height + tile_side - 1) / tile_side};
}

void share_tiles(Tiled& picture) {
    std::vector<Tile> kept;
    std::map<Tile, std::pair<int, Flip>> known;
    for (MapEntry& entry : picture.map) {
        const Tile shown = flipped(picture.tiles[entry.tile], entry.flip);
        if (!known.contains(shown)) {
            for (Flip flip = 0; flip < picture.flip_count(); ++flip)
                known.emplace(flipped(shown, flip), std::pair(static_cast<int>(kept.size()), flip));
            kept.push_back(shown);
        }
        std::tie(entry.tile, entry.flip) = known[shown];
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
