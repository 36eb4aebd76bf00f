// A sprite sheet: frames in reading order on one PNG.
#include "image/rect.hpp"
#include "image/write/writers.hpp"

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

class SheetWriter final : public MovieWriter {
public:
    SheetWriter(Size size, PngOptions options, ByteSink sink)
        : sheet_(size), options_(std::move(options)), sink_(std::move(sink)) {}

    Result<> add(const Image& frame, int /*delay_ms*/) override {
        const int columns = sheet_.width() / frame.width();
        const PixelRect cell{added_ % columns * frame.width(), added_ / columns * frame.height(),
                             frame.size()};
        for (int y = 0; y < frame.height(); ++y) {
            std::ranges::copy(frame.row(y), row_within(sheet_, cell, cell.y + y).begin());
        }
        ++added_;
        return {};
    }

    Result<> finish() override { return sink_(encode_png(sheet_, options_)); }

private:
    Image sheet_;
    PngOptions options_;
    ByteSink sink_;
    int added_ = 0;
};

}  // namespace

Result<Size> sheet_size(Size frame, int frames, int columns) {
    const int64_t across = columns > 0 ? std::min(columns, frames) : squarish_columns(frames);
    const int64_t width = across * frame.width;
    const int64_t height = (frames + across - 1) / across * frame.height;
    if (const auto fits = check_size(width, height); !fits) {
        return fail("a sheet of ", frames, " frames would be ", fits.error().message);
    }
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

Result<std::unique_ptr<MovieWriter>> start_sheet(const MovieOptions& options, ByteSink sink) {
    TRY(const Size size, sheet_size(options.size, options.frames, options.columns));
    return std::make_unique<SheetWriter>(size, options.png, std::move(sink));
}

}  // namespace afterglow
