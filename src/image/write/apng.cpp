// Animated PNG. Frames are RGBA, since a later one may need any colour, and each holds only the
// rectangle that has changed.

#include "image/colors.hpp"
#include "image/movie.hpp"
#include "image/png_chunks.hpp"
#include "image/rect.hpp"

namespace afterglow {
namespace {

struct Difference {
    PixelRect rect;
    Image pixels;
    /// Whether the pixels go over the last frame's, with the unchanged ones clear.
    bool blend = false;
};

Difference difference(const Image& frame, const Image& before) {
    if (before.empty()) return {{0, 0, frame.size()}, frame};
    PixelRect rect = bounds_where(frame, before, std::not_equal_to());
    if (rect.empty()) rect = {0, 0, {1, 1}};

    Image whole(rect.size);
    Image changes(rect.size);
    int64_t changed = 0;
    bool opaque = true;
    for (int y = 0; y < rect.size.height; ++y) {
        for (int x = 0; x < rect.size.width; ++x) {
            const Color color = whole.at(x, y) = frame.at(rect.x + x, rect.y + y);
            if (color == before.at(rect.x + x, rect.y + y)) continue;
            changes.at(x, y) = color;
            opaque &= color.a == 255;
            ++changed;
        }
    }
    // Holes that are not the greater part by far cost more to describe than they save.
    const bool blend = opaque && 4 * changed < rect.size.area();
    return {rect, std::move(blend ? changes : whole), blend};
}

/// With few colours, whole pixels repeat, and filters would only hide that.
Bytes rows_of(const Image& image) {
    if (!list_colors(image)) return png::filter_rows(image, png::ColorType::rgba);
    Bytes rows;
    for (int y = 0; y < image.height(); ++y) {
        const ByteView row =
            image.bytes().subspan(size_t{4} * y * image.width(), 4 * image.width());
        rows.push_back(0);
        rows.insert(rows.end(), row.begin(), row.end());
    }
    return rows;
}

class ApngWriter final : public MovieWriter {
public:
    ApngWriter(const MovieOptions& options, ByteSink sink)
        : sink_(std::move(sink)), out_(png::start_file(options.size, 8, png::ColorType::rgba)) {
        Bytes control;
        png::put_numbers(control, 4, {options.frames, options.plays});
        png::put_chunk(out_, "acTL", control);
        png::put_link(out_, options.png.link);
    }

    Result<> add(const Image& frame, int delay_ms) override {
        const auto [rect, pixels, blend] = difference(frame, before_);
        // A delay is a fraction of two 16-bit numbers.
        const int per_second = delay_ms <= UINT16_MAX ? 1000 : 1;
        Bytes control;
        png::put_numbers(control, 4,
                         {sequence_++, rect.size.width, rect.size.height, rect.x, rect.y});
        png::put_numbers(control, 2,
                         {std::min(delay_ms / (1000 / per_second), UINT16_MAX), per_second});
        png::put_numbers(control, 1, {0, blend ? 1 : 0});
        png::put_chunk(out_, "fcTL", control);

        Bytes data;
        if (!before_.empty()) png::put_numbers(data, 4, {sequence_++});
        const Bytes stream = png::compress(rows_of(pixels));
        data.insert(data.end(), stream.begin(), stream.end());
        png::put_chunk(out_, before_.empty() ? "IDAT" : "fdAT", data);
        before_ = frame;
        return sink_(std::exchange(out_, {}));
    }

    Result<> finish() override {
        png::put_chunk(out_, "IEND", {});
        return sink_(out_);
    }

private:
    ByteSink sink_;
    Bytes out_;
    Image before_;
    int sequence_ = 0;
};

Result<std::unique_ptr<MovieWriter>> start_apng(const MovieOptions& options, ByteSink sink) {
    return std::make_unique<ApngWriter>(options, std::move(sink));
}

}  // namespace

constinit const MovieCodec apng_codec = {start_apng};

}  // namespace afterglow
