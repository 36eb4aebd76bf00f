#include "console/fit/clip.hpp"

#include <cstring>
#include <set>

#include "console/fit/legal.hpp"
#include "console/notes.hpp"
#include "image/blend.hpp"

namespace afterglow {
namespace {

/// In the order of CellGrid.
std::vector<PixelRect> cells_of(Size size, const Rules& rules) {
    const CellGrid grid(tiles_for(size), rules);
    std::vector<PixelRect> cells(grid.count());
    for (int cell = 0; cell < grid.count(); ++cell) cells[cell] = grid.rect_of(cell, size);
    return cells;
}

/// Whether they differ there by no more than a video's noise.
bool look_alike(const Image& one, const Image& other, PixelRect rect) {
    constexpr int noise = 5;  // in levels, as a root mean square
    int64_t left = int64_t{3} * noise * noise * rect.size.area();
    for (int y = rect.y; y < rect.bottom() && left >= 0; ++y) {
        for (int x = rect.x; x < rect.right(); ++x)
            left -= squared_distance(over(one.at(x, y), Color{}), over(other.at(x, y), Color{}));
    }
    return left >= 0;
}

/// A few screens' worth of cells, from all the frames in turn, which is as much as a search can
/// use.
Image mosaic_of(std::span<const Image> frames, std::span<const PixelRect> cells) {
    constexpr int64_t most_pixels = 150'000;
    const auto [width, height] = frames[0].size();
    const auto layers = std::clamp<size_t>(most_pixels / frames[0].size().area(), 1, frames.size());
    Image mosaic({width, height * static_cast<int>(layers)});
    for (size_t layer = 0; layer < layers; ++layer) {
        for (size_t turn = layer * frames.size() / layers; const PixelRect cell : cells) {
            copy_rect(frames[turn++ % frames.size()], cell, mosaic, cell.x,
                      cell.y + height * static_cast<int>(layer));
            // So that no frame is only ever seen in the same columns.
            if (cell.right() == width && width / cell.size.width % 2 == 0) ++turn;
        }
    }
    return mosaic;
}

std::vector<Choice> choices_of(const Tiled& picture, const Goal& goal) {
    std::vector<Choice> choices;
    for (const SubPalette& palette : picture.palettes) {
        Choice& choice = choices.emplace_back();
        for (const Ink& ink : std::span(palette).subspan(picture.frame ? 1 : 0)) {
            const auto own = std::ranges::find(goal.inks, ink.number, &Ink::number);
            choice.push_back(own == goal.inks.end() ? 0
                                                    : static_cast<int>(own - goal.inks.begin()));
        }
    }
    return choices;
}

/// Of the map: those where a frame shows the clip's background, and the others.
struct SortedPlaces {
    std::vector<int> still;
    std::vector<int> moving;
};

SortedPlaces sort_places(const Image& frame, const ClipFit& clip, const ConsoleRequest& request) {
    std::vector<bool> is_still;
    for (const PixelRect cell : cells_of(frame.size(), request.rules())) {
        is_still.push_back(frame.size() == clip.background.size() &&
                           clip.background.at(cell.x, cell.y).a > 0 &&
                           look_alike(frame, clip.background, cell));
    }
    const Size tiles = tiles_for(frame.size());
    const CellGrid grid(tiles, request.rules());
    SortedPlaces places;
    for (int place = 0; place < tiles.area(); ++place)
        (is_still[grid.cell_of_tile(place)] ? places.still : places.moving).push_back(place);
    return places;
}

}  // namespace

ClipFit fit_clip(std::span<const Image> frames, const ConsoleRequest& request,
                 const FitOptions& options) {
    const Size size = frames[0].size();
    const std::vector<PixelRect> cells = cells_of(size, request.rules());
    const Image mosaic = mosaic_of(frames, cells);
    const Coloring coloring = choose_palettes(goal_for(mosaic, request, options), options);

    // A sprite has no background.
    ClipFit clip{Image(size)};
    size_t held = 0;
    for (size_t cell = 0; cell < cells.size() && !request.frame; ++cell) {
        const PixelRect rect = cells[cell];
        const auto likes = [&](const Image& frame) {
            return static_cast<size_t>(std::ranges::count_if(
                frames, [&](const Image& other) { return look_alike(frame, other, rect); }));
        };
        const Image& usual = *std::ranges::max_element(frames, {}, likes);
        if (2 * likes(usual) <= frames.size()) continue;
        copy_rect(flatten(cut_rect(usual, rect), Color{}), {0, 0, rect.size}, clip.background,
                  rect.x, rect.y);
        held += likes(usual);
    }

    // Where it is clear, any frame will do for the neighbours that a dither looks at.
    Image filled = frames[frames.size() / 2];
    for (const PixelRect rect : cells) {
        if (clip.background.at(rect.x, rect.y).a > 0)
            copy_rect(clip.background, rect, filled, rect.x, rect.y);
    }
    const Goal goal = goal_for(filled, request, options);
    Drawing drawing =
        cut_into_tiles(goal, coloring_with(coloring.palettes, goal, options), options.dither);
    if (std::ssize(drawing.picture.map) > request.budget()) {
        // Its share is that of the cells which show it, and something may move where none was seen
        // to.
        const double share = std::min(double(held) / double(cells.size() * frames.size()), 7.0 / 8);
        merge_places(drawing, sort_places(filled, clip, request).still,
                     static_cast<int>(share * request.budget()));
    }
    clip.fitted = std::move(drawing.picture);
    return clip;
}

Tiled fit_frame(const Image& frame, const ClipFit& clip, const ConsoleRequest& request,
                const FitOptions& options) {
    // While a value is dragged, the clip may have been fitted for other settings.
    if (clip.fitted.machine != request.machine ||
        clip.fitted.frame.has_value() != request.frame.has_value() ||
        clip.fitted.rules().cell != request.rules().cell ||
        clip.fitted.rules().palettes != request.rules().palettes)
        return fit_picture(frame, request, options);
    if (auto art = options.given.empty() ? read_art(frame, request, options.locked) : std::nullopt;
        art && (std::ssize(art->tiles) <= request.budget() || !merges_art(request)))
        return std::move(*art);

    const Goal goal = goal_for(frame, request, options);
    Drawing drawing = cut_into_tiles(
        goal, coloring_with(choices_of(clip.fitted, goal), goal, options), options.dither);
    Tiled& picture = drawing.picture;
    const auto [still, moving] = sort_places(frame, clip, request);
    const auto first = static_cast<int>(picture.tiles.size());
    picture.tiles.insert(picture.tiles.end(), clip.fitted.tiles.begin(), clip.fitted.tiles.end());
    std::set<int> taken;
    for (const int place : still) {
        MapEntry& entry = picture.map[place] = clip.fitted.map[place];
        taken.insert(entry.tile += first);
        picture.palettes[entry.palette] = clip.fitted.palettes[entry.palette];
    }
    share_tiles(picture);
    keep_budget(drawing, moving, static_cast<int>(taken.size()), request, options.quick);
    return std::move(picture);
}

Bytes pack_clip(const ClipFit& clip) {
    Bytes bytes = pack_notes({clip.fitted});
    bytes.insert(bytes.end(), clip.background.bytes().begin(), clip.background.bytes().end());
    return bytes;
}

ClipFit unpack_clip(ByteView bytes) {
    Tiled fitted = unpack_notes(bytes).picture;
    Image background(fitted.size.times(tile_side));
    const size_t length = background.bytes().size();
    std::memcpy(background.pixels().data(), bytes.last(length).data(), length);
    return {std::move(background), std::move(fitted)};
}

}  // namespace afterglow
