#include "sheet/sheet.hpp"

#include <cmath>

#include "image/blend.hpp"

namespace afterglow {
namespace {

Size enclosing(Size a, Size b) {
    return {std::max(a.width, b.width), std::max(a.height, b.height)};
}

Result<Sheet> enlarged(Sheet sheet, int factor) {
    RETURN_IF_FAILED(check_size(int64_t{sheet.size.width} * factor,
                                int64_t{sheet.size.height} * factor, "the whole sheet would be "));
    sheet.size = sheet.size.times(factor);
    for (SheetFrame& frame : sheet.frames) {
        frame.stored.size = frame.stored.size.times(factor);
        frame.size = frame.size.times(factor);
        for (int* length : {&frame.stored.x, &frame.stored.y, &frame.x, &frame.y})
            *length *= factor;
    }
    if (auto& cells = sheet.cells)
        cells = {cells->frame.times(factor), cells->count, cells->margin * factor,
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

/// In rows from the tallest, on a picture that is about square.
Result<Sheet> packed_in_rows(Sheet sheet) {
    constexpr int gap = 2;  // so that an engine's filter meets no neighbour
    std::vector<SheetFrame*> order;
    double area = 0;
    int width = 0;
    for (SheetFrame& frame : sheet.frames) {
        order.push_back(&frame);
        area += double(frame.stored.size.width + gap) * (frame.stored.size.height + gap);
        width = std::max(width, frame.stored.size.width);
    }
    width = std::max(width, static_cast<int>(std::sqrt(area)));
    std::ranges::sort(order, {}, [](const SheetFrame* frame) {
        return std::pair(-frame->stored.size.height, frame);
    });

    sheet.size = {};
    for (int x = 0, y = 0; SheetFrame* frame : order) {
        if (x + frame->stored.size.width > width)
            std::tie(x, y) = std::pair(0, sheet.size.height + gap);
        frame->stored = {x, y, frame->stored.size};
        x = frame->stored.right() + gap;
        sheet.size = enclosing(sheet.size, {frame->stored.right(), frame->stored.bottom()});
    }
    RETURN_IF_FAILED(check_size(sheet.size.width, sheet.size.height, "the whole sheet would be "));
    return sheet;
}

}  // namespace

void Sheet::extend_to(Size needed) {
    remarks.push_back(concat("the picture is ", format_size(size), " and its frames need ",
                             format_size(needed), ", so it is extended"));
    size = needed;
}

Size Sheet::frame_size() const {
    Size largest;
    for (const SheetFrame& frame : frames) largest = enclosing(largest, frame.size);
    return largest;
}

bool Sheet::is_trimmed() const {
    return std::ranges::any_of(
        frames, [](const SheetFrame& frame) { return frame.kept().size != frame.size; });
}

bool Sheet::is_tiled() const {
    return cells && cells->frame.area() * std::ssize(frames) == size.area();
}

Sheet sheet_of_cells(FrameGrid cells, int count) {
    Sheet sheet{.size = cells.size(), .cells = cells};
    for (int i = 0; i < count; ++i) sheet.frames.push_back({cells[i], cells.frame});
    return sheet;
}

Image filled_out(const Image& picture, Size size) {
    Image whole(size, Color{0, 0, 0, 0});
    copy_rect(picture, {.size = picture.size()}, whole, 0, 0);
    if (is_opaque(picture)) extrude(whole, {.size = picture.size()}, 1);
    return whole;
}

Result<Sheet> lay_out(const Sheet& sheet, std::span<const Size> sizes) {
    const int factor = sizes[0].width / sheet.frames[0].size.width;
    if (std::ranges::equal(sizes, sheet.frames, {}, {},
                           [factor](const SheetFrame& frame) { return frame.size.times(factor); }))
        return enlarged(sheet, factor);

    Size largest;
    for (const Size size : sizes) largest = enclosing(largest, size);
    const FrameGrid before = sheet.cells.value_or(FrameGrid{});
    TRY(const FrameGrid cells,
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

Result<Sheet> grow_frames(Sheet sheet, std::span<const PixelRect> shown) {
    if (shown.size() != sheet.frames.size()) return sheet;
    Sheet grown = sheet;
    bool any = false;
    for (size_t i = 0; i < shown.size(); ++i) {
        SheetFrame& frame = grown.frames[i];
        const PixelRect kept = enclose(frame.kept(), shown[i]);
        // During a drag, they may be the bounds of frames of another size.
        if (kept.right() > frame.size.width || kept.bottom() > frame.size.height) return sheet;
        any = any || kept != frame.kept();
        frame = {{.size = kept.size}, frame.size, kept.x, kept.y, false, frame.duration_ms};
    }
    return any ? packed_in_rows(std::move(grown)) : sheet;
}

PixelRect shown_bounds(const Image& image, PixelRect rect) {
    return bounds_where(image, image, [](Color color, Color) { return color.a > 0; }, rect);
}

void unpack_frame(const Image& picture, const SheetFrame& frame, Image& into, int x, int y) {
    visit_frame(picture, frame,
                [&](Color pixel, int across, int down) { into.at(x + across, y + down) = pixel; });
}

void repack_frame(const Image& from, int x, int y, const SheetFrame& frame, Image& picture) {
    visit_frame(picture, frame,
                [&](Color& pixel, int across, int down) { pixel = from.at(x + across, y + down); });
}

int find_extrusion(const Sheet& sheet, const Image& picture) {
    constexpr int widest = 8;
    for (int width = 1; width <= widest; ++width) {
        bool repeats = true;
        bool shows = false;
        for (const SheetFrame& frame : sheet.frames) {
            if (frame.stored.empty()) continue;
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
