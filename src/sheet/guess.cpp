// Guessing a sheet's grid. Sprites seldom touch, so a true line of the grid is crossed by far less
// ink than the lines within the frames are.
#include <array>
#include <numeric>

#include "sheet/sheet_grid.hpp"

namespace afterglow {
namespace {

constexpr int smallest_frame = 8;
/// The most that a grid's lines may be crossed, as a share of what any line is.
constexpr double most_crossing = 0.4;

/// Of each column, or each row.
struct InkProfile {
    std::vector<int> ink;
    /// The pixels of ink that continue from the line before.
    std::vector<int> crossings;

    explicit InkProfile(int length) : ink(length), crossings(length) {}
};

/// The smallest side of a frame that the profile bears out, or 0.
int side_along(const InkProfile& profile, int margin, int spacing) {
    const auto length = static_cast<int>(profile.ink.size());
    const int room = length - 2 * margin + spacing;
    const auto sum = [](const std::vector<int>& counts, int from, int to) {
        return std::reduce(counts.begin() + from, counts.begin() + to, int64_t{0});
    };
    if (room < smallest_frame + spacing || sum(profile.ink, 0, margin) > 0) return 0;
    const double usual = static_cast<double>(sum(profile.crossings, 0, length)) / length;
    for (int pitch = smallest_frame + spacing; pitch < room; ++pitch) {
        if (room % pitch != 0) continue;
        const int count = room / pitch;
        int64_t crossed = 0;
        int64_t in_gaps = 0;
        int filled = 0;
        for (int start = margin; start < margin + room; start += pitch) {
            filled += sum(profile.ink, start, start + pitch - spacing) > 0 ? 1 : 0;
            if (start == margin) continue;
            crossed += profile.crossings[start];
            in_gaps += sum(profile.ink, start - spacing, start);
        }
        if (in_gaps == 0 && 4 * filled > 3 * count && crossed < most_crossing * usual * (count - 1))
            return pitch - spacing;
    }
    return room - spacing;
}

}  // namespace

std::optional<SheetGrid> guess_sheet_grid(const Image& picture) {
    const Color background = picture.at(0, 0);
    const auto is_ink = [&](int x, int y) {
        return picture.at(x, y).a > 0 && picture.at(x, y) != background;
    };
    InkProfile columns(picture.width());
    InkProfile rows(picture.height());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (!is_ink(x, y)) continue;
            ++columns.ink[x];
            ++rows.ink[y];
            if (x > 0 && is_ink(x - 1, y)) ++columns.crossings[x];
            if (y > 0 && is_ink(x, y - 1)) ++rows.crossings[y];
        }
    }

    constexpr std::array<std::array<int, 2>, 6> gaps = {
        {{0, 0}, {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}}};
    std::optional<SheetGrid> best;
    int64_t most_frames = 1;
    for (const auto [margin, spacing] : gaps) {
        const SheetGrid grid{
            {side_along(columns, margin, spacing), side_along(rows, margin, spacing)},
            margin,
            spacing};
        const auto [shorter, longer] = std::minmax(grid.frame.width, grid.frame.height);
        if (shorter == 0 || longer > 3 * shorter) continue;
        if (const int64_t frames = grid.cells_on(picture.size()).count.area();
            frames > most_frames) {
            most_frames = frames;
            best = grid;
        }
    }
    return best;
}

}  // namespace afterglow
