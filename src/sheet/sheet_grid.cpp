#include "sheet/sheet_grid.hpp"

#include <array>
#include <cmath>

#include "core/limits.hpp"

namespace afterglow {
namespace {

struct GridOption {
    std::string_view name;
    int SheetGrid::* value;
    int least;
    int most;
};

constexpr std::array grid_options = {GridOption{"margin", &SheetGrid::margin, 0, 1024},
                                     GridOption{"spacing", &SheetGrid::spacing, 0, 1024},
                                     GridOption{"fps", &SheetGrid::fps, 1, 240}};

int frames_along(int length, int frame, const SheetGrid& grid) {
    return std::max(length - grid.margin + grid.spacing, 0) / (frame + grid.spacing);
}

/// Tools differ on whether the far side has a margin, or a last gap.
bool fits_along(int length, int frame, const SheetGrid& grid) {
    const int count = frames_along(length, frame, grid);
    const int left = length - grid.margin - count * (frame + grid.spacing) + grid.spacing;
    return count > 0 && left <= grid.margin + grid.spacing;
}

/// An editor that crops to the ink may have taken the last cells' last pixel.
int needed_along(int length, int frame, const SheetGrid& grid) {
    constexpr int smallest = 4;
    const bool is_short = frame >= smallest && !fits_along(length, frame, grid) &&
                          fits_along(length + 1, frame, grid);
    return is_short ? length + 1 : length;
}

/// The few sides nearest to `frame` that fill `length` exactly.
std::string sides_that_fit(int length, int frame, const SheetGrid& grid) {
    constexpr size_t most = 4;
    const int room = length - 2 * grid.margin + grid.spacing;
    std::vector<int> sides;
    for (int side = 1; side + grid.spacing <= room; ++side) {
        if (room % (side + grid.spacing) == 0) sides.push_back(side);
    }
    while (sides.size() > most)
        sides.erase(int64_t{sides.front()} * sides.back() < int64_t{frame} * frame
                        ? sides.begin()
                        : sides.end() - 1);
    return sides.empty() ? "nothing, with that margin" : join(sides, ", ");
}

bool is_blank(const Image& picture, PixelRect cell) {
    const Color background = picture.at(0, 0);
    for (int y = cell.y; y < cell.bottom(); ++y) {
        for (const Color pixel : row_within(picture, cell, y)) {
            if (pixel.a > 0 && pixel != background) return false;
        }
    }
    return true;
}

void add_lines_as_tags(Sheet& sheet, const Image& picture) {
    std::vector<bool> blank;
    blank.reserve(sheet.frames.size());
    for (const SheetFrame& frame : sheet.frames) blank.push_back(is_blank(picture, frame.stored));
    const auto add = [&](std::string name, int first, int count, int stride) {
        const int whole = count;
        while (count > 0 && blank[first + (count - 1) * stride]) --count;
        if (count == 0 && !sheet.tags.empty()) return;
        Tag& tag = sheet.tags.emplace_back(Tag{std::move(name)});
        for (int i = 0; i < (count > 0 ? count : whole); ++i)
            tag.frames.push_back(first + i * stride);
    };
    const auto [columns, rows] = sheet.cells->count;
    add("all", 0, columns * rows, 1);
    for (int row = 0; row < rows && columns > 1; ++row)
        add(concat("row-", row + 1), row * columns, columns, 1);
    for (int column = 0; column < columns && rows > 1; ++column)
        add(concat("column-", column + 1), column, rows, columns);
}

}  // namespace

FrameGrid SheetGrid::cells_on(Size picture) const {
    return {frame,
            {frames_along(picture.width, frame.width, *this),
             frames_along(picture.height, frame.height, *this)},
            margin,
            spacing};
}

Result<SheetGrid> parse_sheet_grid(std::string_view text) {
    const std::string plain = lowercase(text);
    const auto parts = split(plain, ',');
    const auto size = parse_size(trim(parts[0]));
    if (!size) return fail(quote(parts[0]), " is not a frame's size; write it like 16x16");
    RETURN_IF_FAILED(check_size(size->width, size->height, "a frame is "));

    SheetGrid grid{*size};
    std::vector<std::string_view> seen;
    for (const std::string_view pair : std::span(parts).subspan(1)) {
        if (trim(pair).empty()) continue;
        const size_t colon = pair.find(':');
        const auto option =
            std::ranges::find(grid_options, trim(pair.substr(0, colon)), &GridOption::name);
        if (option == grid_options.end())
            return fail(quote(pair), " is not margin:N, spacing:N or fps:N");
        if (std::ranges::count(seen, option->name) > 0)
            return fail(option->name, " is given twice; keep one");
        const double value = parse_number(trim(pair.substr(colon + 1))).value_or(-1);
        if (value != std::floor(value) || value < option->least || value > option->most)
            return fail(option->name, " must be a whole number from ", option->least, " to ",
                        option->most);
        grid.*option->value = static_cast<int>(value);
        seen.push_back(option->name);
    }
    return grid;
}

std::string format_sheet_grid(const SheetGrid& grid) {
    std::string text = format_size(grid.frame);
    for (const GridOption& option : grid_options) {
        if (grid.*option.value != SheetGrid().*option.value)
            text += concat(',', option.name, ':', grid.*option.value);
    }
    return text;
}

Result<Sheet> cut_by_grid(const SheetGrid& grid, const Image& picture) {
    const int width = needed_along(picture.width(), grid.frame.width, grid);
    const int height = needed_along(picture.height(), grid.frame.height, grid);
    std::vector<std::string> remedies;
    if (!fits_along(width, grid.frame.width, grid))
        remedies.push_back("widths that fit: " + sides_that_fit(width, grid.frame.width, grid));
    if (!fits_along(height, grid.frame.height, grid))
        remedies.push_back("heights that fit: " + sides_that_fit(height, grid.frame.height, grid));
    if (!remedies.empty())
        return fail("frames of ", format_sheet_grid(grid), " do not fill a sheet of ",
                    format_size(picture.size()), "; ", join(remedies, "; "));

    const FrameGrid cells = grid.cells_on({width, height});
    if (cells.count.area() > limits::sheet_frames)
        return fail("that makes ", cells.count.area(), " frames, over the limit of ",
                    limits::sheet_frames, "; choose larger ones");
    Sheet sheet = sheet_of_cells(cells, static_cast<int>(cells.count.area()));
    sheet.size = picture.size();
    sheet.untimed = true;
    for (SheetFrame& frame : sheet.frames) frame.duration_ms = (1000 + grid.fps / 2) / grid.fps;
    if (sheet.size == Size{width, height}) {
        add_lines_as_tags(sheet, picture);
    } else {
        sheet.extend_to({width, height});
        add_lines_as_tags(sheet, filled_out(picture, sheet.size));
    }
    return sheet;
}

}  // namespace afterglow
