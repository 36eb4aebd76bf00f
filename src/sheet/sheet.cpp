#include "sheet/sheet.hpp"

namespace afterglow {
namespace {

Size scaled(Size size, int factor) { return {size.width * factor, size.height * factor}; }

Size enclosing(Size a, Size b) {
    return {std::max(a.width, b.width), std::max(a.height, b.height)};
}

Result<Sheet> enlarged(Sheet sheet, int factor) {
    if (const auto fits =
            check_size(int64_t{sheet.size.width} * factor, int64_t{sheet.size.height} * factor);
        !fits)
        return fail("the whole sheet would be ", fits.error().message);
    sheet.size = scaled(sheet.size, factor);
    for (SheetFrame& frame : sheet.frames) {
        frame.stored.size = scaled(frame.stored.size, factor);
        frame.size = scaled(frame.size, factor);
        for (int* length : {&frame.stored.x, &frame.stored.y, &frame.x, &frame.y})
            *length *= factor;
    }
    if (auto& cells = sheet.cells)
        cells = {scaled(cells->frame, factor), cells->count, cells->margin * factor,
                 cells->spacing * factor};
    return sheet;
}

/// Calls `visit(pixel of the sheet, x, y)` with each stored pixel's place in the whole frame.
void visit_frame(auto& picture, const SheetFrame& frame, auto visit) {
    const PixelRect stored = frame.stored;
    for (int down = 0; down < stored.size.height; ++down) {
        const auto row = row_within(picture, stored, stored.y + down);
        for (int across = 0; across < stored.size.width; ++across) {
            visit(row[across], frame.x + (frame.rotated ? down : across),
                  frame.y + (frame.rotated ? stored.size.width - 1 - across : down));
        }
    }
}

int64_t count_shown(const Image& image, PixelRect rect) {
    int64_t count = 0;
    for (int y = rect.y; y < rect.bottom(); ++y)
        count += std::ranges::count_if(row_within(image, rect, y), &Color::a);
    return count;
}

}  // namespace

Size Sheet::frame_size() const {
    Size largest;
    for (const SheetFrame& frame : frames) largest = enclosing(largest, frame.size);
    return largest;
}

bool Sheet::is_tiled() const {
    return cells && cells->frame.area() * std::ssize(frames) == size.area();
}

Sheet sheet_of_cells(Cells cells, int count) {
    Sheet sheet{.size = cells.size(), .cells = cells};
    for (int i = 0; i < count; ++i) sheet.frames.push_back({cells[i], cells.frame});
    return sheet;
}

Result<Sheet> lay_out(const Sheet& sheet, std::span<const Size> sizes) {
    const int factor = sizes[0].width / sheet.frames[0].size.width;
    if (std::ranges::equal(sizes, sheet.frames, {}, {}, [factor](const SheetFrame& frame) {
            return scaled(frame.size, factor);
        }))
        return enlarged(sheet, factor);

    Size largest;
    for (const Size size : sizes) largest = enclosing(largest, size);
    const Cells before = sheet.cells.value_or(Cells{});
    TRY(const Cells cells,
        pack(largest, static_cast<int>(sizes.size()), {before.count.width, before.spacing}));
    Sheet result = sheet;
    result.size = cells.size();
    result.cells = cells;
    for (int i = 0; i < std::ssize(sizes); ++i) {
        result.frames[i] = {.stored = {cells[i].x, cells[i].y, sizes[i]},
                            .size = sizes[i],
                            .duration_ms = sheet.frames[i].duration_ms};
        if (sizes[i] != largest) result.cells.reset();
    }
    return result;
}

void unpack_frame(const Image& picture, const SheetFrame& frame, Image& into, int x, int y) {
    visit_frame(picture, frame,
                [&](Color pixel, int across, int down) { into.at(x + across, y + down) = pixel; });
}

bool repack_frame(const Image& from, int x, int y, const SheetFrame& frame, Image& picture) {
    visit_frame(picture, frame,
                [&](Color& pixel, int across, int down) { pixel = from.at(x + across, y + down); });
    return frame.kept().size == frame.size ||
           count_shown(from, {x, y, frame.size}) == count_shown(picture, frame.stored);
}

int find_extrusion(const Sheet& sheet, const Image& picture) {
    constexpr int widest = 8;
    for (int width = 1; width <= widest; ++width) {
        bool repeats = true;
        bool shows = false;
        for (const SheetFrame& frame : sheet.frames) {
            visit_ring(picture, frame.stored, width, [&](Color pixel, Color edge) {
                repeats = repeats && (pixel == edge || pixel.a + edge.a == 0);
                shows = shows || pixel.a > 0;
            });
            if (!repeats) break;
        }
        if (!repeats || !shows) return width - 1;
    }
    return widest;
}

}  // namespace afterglow
