#include "image/write/gif_colors.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/hash.hpp"
#include "image/colors.hpp"

namespace afterglow {
namespace {

/// About `count` visible pixels, from the same places in every frame of the same shape.
std::vector<Color> sample(const Image& image, uint32_t count, uint32_t seed) {
    const auto visible =
        std::ranges::count_if(image.pixels(), [](Color color) { return color.a != 0; });
    const size_t step = std::max<size_t>(1, visible / count);
    std::vector<Color> samples;
    for (size_t i = 0; i + step <= image.pixels().size(); i += step) {
        // Jitter keeps the step from falling in with a scanline or a dither pattern.
        const Color color = image.pixels()[i + scramble(i + seed) % step];
        if (color.a != 0) samples.push_back(color);
    }
    // Only a contrived picture hides every visible pixel from the jitter.
    if (samples.empty()) samples.emplace_back();
    return samples;
}

double brightness(std::span<const Color> samples) {
    int64_t sum = 0;
    for (const Color color : samples) sum += color.r + color.g + color.b;
    return static_cast<double>(sum) / static_cast<double>(samples.size());
}

/// A 4×4 Bayer pattern of offsets, `depth` levels from end to end. Being fixed to the frame, it
/// softens the steps in a gradient without crawling.
std::array<int, 16> dither_offsets(double depth) {
    std::array offsets{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    for (int& offset : offsets) offset = static_cast<int>(std::lround((offset - 7.5) / 16 * depth));
    return offsets;
}

Color brighten(Color color, int offset) {
    const auto add = [offset](int value) {
        return static_cast<uint8_t>(std::clamp(value + offset, 0, 255));
    };
    return {add(color.r), add(color.g), add(color.b)};
}

}  // namespace

Image without_partial_alpha(Image frame) {
    for (Color& color : frame.pixels())
        color = color.a < 128 ? gif_clear : Color{color.r, color.g, color.b};
    return frame;
}

GifColors::GifColors(int quality)
    : most_colors_(256 * 20 / (120 - quality)),
      slack_((100 - quality) * (100 - quality) / 10),
      dither_share_(std::max(quality - 70, 0) / 30.0) {}

Image GifColors::reduce(Image frame, const Image& screen) {
    if (has_at_most(most_colors_, frame)) {
        last_frame_ = {};
        return frame;
    }
    fit_palette(frame);
    Image result = approximate(frame, screen);
    last_frame_ = std::move(frame);
    return result;
}

void GifColors::fit_palette(const Image& frame) {
    constexpr uint32_t samples_to_fit = 24'000;
    constexpr uint32_t samples_to_check = 6'000;
    constexpr double error_growth = 1.06;
    // A frame that has faded a little may still fit the palette, but would use less of it.
    constexpr double fading = 0.9;

    const std::vector<Color> checks = sample(frame, samples_to_check, 1);
    if (palette_ && palette_->error(checks) <= error_growth * first_error_ &&
        brightness(checks) >= fading * first_brightness_) {
        return;
    }
    // One place in the table is left for "clear, or as before".
    palette_ = quantize(sample(frame, samples_to_fit, 0), most_colors_ - 1);
    first_error_ = palette_->error(checks);
    first_brightness_ = brightness(checks);
}

Image GifColors::approximate(const Image& frame, const Image& screen) {
    const std::array offsets = dither_offsets(dither_share_ * std::sqrt(first_error_ / 2));
    Image result = screen;
    for (int y = 0; y < frame.height(); ++y) {
        const auto row = frame.row(y);
        const auto last_row = last_frame_.empty() ? screen.row(y) : last_frame_.row(y);
        const auto out = result.row(y);
        for (int x = 0; x < frame.width(); ++x) {
            // What has not moved stays as it is shown, whatever has become of the palette.
            if (row[x] == last_row[x] && out[x].a != 0) continue;
            if (row[x].a == 0) {
                out[x] = gif_clear;
                continue;
            }
            const Color wanted = brighten(row[x], offsets[y % 4 * 4 + x % 4]);
            const Color nearest = palette_->colors()[palette_->nearest(wanted)];
            const auto will_do = [&, least = squared_distance(nearest, wanted)](Color other) {
                return other.a != 0 && squared_distance(other, wanted) <= least + slack_;
            };
            if (will_do(out[x])) continue;
            // A colour left from an earlier palette might not fit in this frame's table.
            const bool repeats =
                slack_ > 0 && x > 0 && out[x - 1] != screen.at(x - 1, y) && will_do(out[x - 1]);
            out[x] = repeats ? out[x - 1] : nearest;
        }
    }
    return result;
}

}  // namespace afterglow
