// A sprite sheet: frames in reading order on one PNG.
#include "image/movie.hpp"

namespace afterglow {
namespace {

class SheetWriter final : public MovieWriter {
public:
    SheetWriter(FrameGrid cells, MovieOptions options, ByteSink sink)
        : cells_(cells),
          sheet_(cells.size()),
          options_(std::move(options)),
          sink_(std::move(sink)) {}

    Result<> add(const Image& frame, int /*delay_ms*/) override {
        const PixelRect cell = cells_[added_++];
        copy_rect(frame, {.size = cell.size}, sheet_, cell.x, cell.y);
        extrude(sheet_, cell, options_.packing.extrusion);
        return {};
    }

    Result<> finish() override { return sink_(encode_png(sheet_, options_.png)); }

private:
    FrameGrid cells_;
    Image sheet_;
    MovieOptions options_;
    ByteSink sink_;
    int added_ = 0;
};

Result<std::unique_ptr<MovieWriter>> start_sheet(const MovieOptions& options, ByteSink sink) {
    TRY(const FrameGrid cells, pack(options.size, options.frames, options.packing));
    return std::make_unique<SheetWriter>(cells, options, std::move(sink));
}

}  // namespace

constinit const MovieCodec sheet_codec = {start_sheet};

}  // namespace afterglow
