#include "export/cuts.hpp"

#include <algorithm>
#include <cmath>

namespace afterglow {
namespace {

constexpr int smallest_side = 16;
/// Of the sides, from each cut to the next.
constexpr double shrinking = 0.93;

/// Every frame, or every second or third: the fewest that still give `least_fps`.
int frames_for(const Uncut& movie, double least_fps) {
    const int frames = movie.whole.frames;
    if (movie.shrink == Shrink::pixels) return frames;
    const int stride = std::max(static_cast<int>(movie.fps / least_fps + 0.01), 1);
    return std::max((frames + stride - 1) / stride, std::min(frames, 2));
}

/// Those that keep the size and the frames.
std::vector<Loss> mild_losses(const Uncut& movie) {
    std::vector<Loss> losses;
    if (movie.is_art) return losses;
    const bool drops_bits = movie.codec->drops_bits;
    const std::optional<int> asked = movie.whole.loss.quality;
    for (int bits = 1; drops_bits && !asked && bits <= 3; ++bits) losses.push_back({.bits = bits});
    for (const int quality : {100, 97, 94, 90, 85, 80, 75, 70}) {
        if (quality < asked.value_or(drops_bits ? 101 : 100)) losses.push_back({quality});
    }
    return losses;
}

}  // namespace

Shrink shrink_named(std::string_view name) {
    return name == "frames" ? Shrink::frames : name == "pixels" ? Shrink::pixels : Shrink::either;
}

std::vector<Cut> cuts_of(const Uncut& movie) {
    std::vector<Cut> cuts = {movie.whole};
    const auto [size, frames, loss] = movie.whole;
    for (const Loss& mild : mild_losses(movie)) cuts.push_back({size, frames, mild});
    if (movie.shrink == Shrink::frames) {
        for (int stride = 2; cuts.back().frames > 2; stride += 1 + stride / 8)
            cuts.push_back({size, std::max((frames + stride - 1) / stride, 2), cuts.back().loss});
        return cuts;
    }
    for (int scale = (size.width - 1) / movie.grid.width; movie.is_art && scale >= 1; --scale)
        cuts.push_back({scaled_by(movie.grid, scale), frames, loss});

    const Cut start = cuts.back();
    if (const int fewer = frames_for(movie, 12); movie.is_art && fewer < frames)
        cuts.push_back({start.size, fewer, loss});
    for (int step = 1;; ++step) {
        const double factor = std::pow(shrinking, step);
        Cut cut{scaled_by(start.size, factor),
                std::min(frames_for(movie, std::max(24 * factor, 5.0)), cuts.back().frames),
                start.loss};
        if (auto& quality = cut.loss.quality)
            quality = std::min(*quality, std::max(*quality - 2 * step, 40));
        if (std::max(cut.size.width, cut.size.height) < smallest_side) return cuts;
        cuts.push_back(cut);
    }
}

Cut thinned(const Uncut& movie, Cut cut, double share) {
    // Pixels of uneven width spoil art more than a few missing frames do.
    constexpr int enough_frames = 12;
    const bool spares_art = movie.is_art && cut.frames >= enough_frames && share > 0.4;
    if (movie.shrink == Shrink::either ? spares_art : movie.shrink == Shrink::frames) {
        cut.frames = std::max(static_cast<int>(cut.frames * share), std::min(cut.frames, 2));
    } else {
        cut.size = scaled_by(cut.size, std::sqrt(share));
    }
    return cut;
}

std::string describe_cut(const Cut& cut, const Cut& whole) {
    std::vector<std::string> parts;
    if (cut.size != whole.size)
        parts.push_back(
            concat(format_size(cut.size), " pixels instead of ", format_size(whole.size)));
    if (cut.frames != whole.frames)
        parts.push_back(concat(cut.frames, " frames instead of ", whole.frames));
    if (cut.loss.quality != whole.loss.quality)
        parts.push_back(concat("a lossy quality of ", *cut.loss.quality));
    if (cut.loss.bits > 0) parts.emplace_back("slightly rounded colours");
    if (parts.size() > 1) parts.back().insert(0, "and ");
    return join(parts, ", ");
}

}  // namespace afterglow
