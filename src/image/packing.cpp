#include "image/packing.hpp"

namespace afterglow {
namespace {

/// The fewest columns that make the grid at least as wide as tall, or up to twice as many if
/// that leaves no gap in the last row.
int squarish_columns(int frames) {
    int fewest = 1;
    while (fewest * fewest < frames) ++fewest;
    for (int columns = fewest; columns <= 2 * fewest; ++columns) {
        if (frames % columns == 0) return columns;
    }
    return fewest;
}

}  // namespace

Result<FrameGrid> pack(Size frame, int frames, Packing packing) {
    const auto [columns, padding, extrusion] = packing;
    const int across = columns > 0 ? std::min(columns, frames) : squarish_columns(frames);
    const FrameGrid cells{frame,
                          {across, (frames + across - 1) / across},
                          padding + extrusion,
                          padding + 2 * extrusion};
    const auto side = [&](int Size::* axis) {
        return int64_t{cells.count.*axis} * (frame.*axis + cells.spacing) + cells.margin -
               extrusion;
    };
    RETURN_IF_FAILED(check_size(side(&Size::width), side(&Size::height),
                                concat("a sheet of ", frames, " frames would be ")));
    return cells;
}

std::vector<Image> split_tiles(Image image, Size count) {
    const FrameGrid cells{{image.width() / count.width, image.height() / count.height}, count};
    std::vector<Image> tiles(count.area());
    if (tiles.size() == 1) {
        tiles[0] = std::move(image);
        return tiles;
    }
    for (int i = 0; i < std::ssize(tiles); ++i) tiles[i] = cut_rect(image, cells[i]);
    return tiles;
}

Image join_tiles(std::vector<Image> tiles, Size count) {
    if (tiles.size() == 1) return std::move(tiles[0]);
    const FrameGrid cells{tiles[0].size(), count};
    Image image(cells.size());
    for (int i = 0; i < std::ssize(tiles); ++i)
        copy_rect(tiles[i], {.size = cells.frame}, image, cells[i].x, cells[i].y);
    return image;
}

}  // namespace afterglow
