#include "image/pixel_scale.hpp"

#include <algorithm>
#include <numeric>
#include "image/blend.hpp"
#include "image/colors.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

bool look_alike(Color a, Color b) { return a == b || (a.a == 0 && b.a == 0); }

/// The places along one axis where a colour changes.
struct Edges {
    int first = 0;
    /// The greatest common divisor of the distances between them.
    int pitch = 0;

    void add(int position) {
        if (first == 0) first = position;
        pitch = std::gcd(pitch, position - first);
    }
};

}  // namespace

std::optional<PixelScale> find_pixel_scale(const Image& image) {
    Edges across;
    Edges down;
    std::vector<bool> is_edge(image.width());
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        const auto row = image.row(y);
        if (y > 0) {
            if (std::ranges::equal(row, image.row(y - 1), look_alike)) continue;
            down.add(y);
            ++count;
        }
        for (int x = 1; x < image.width(); ++x) {
            if (is_edge[x] || look_alike(row[x], row[x - 1])) continue;
            is_edge[x] = true;
            across.add(x);
            ++count;
        }
        if (std::gcd(across.pitch, down.pitch) == 1) return {};
    }
    // A lone square has four edges and fits a grid of its own size by chance.
    constexpr int fewest_edges = 5;
    if (count < fewest_edges) return {};
    const int factor = std::gcd(across.pitch, down.pitch);
    return PixelScale{factor, across.first % factor, down.first % factor};
}

bool is_pixel_art(const Image& image) {
    // Only a sheet, which has a clear background, is larger than a screen.
    const int side = std::max(image.width(), image.height());
    if (image.empty() || side > 1024 || (side > 640 && is_opaque(image))) return false;
    return looks_drawn(image) && !find_pixel_scale(image);
}

bool looks_drawn(const Image& image) {
    constexpr int most_colors = 1024;
    // A sample is enough to tell most photographs.
    if (count_colors(resample_nearest(image, fit_within(image.size(), {128, 128}))) > most_colors)
        return false;
    const int colors = count_colors(image);
    if (colors < 2 || colors > most_colors) return false;

    // A grey or dithered photograph has as many colours as rich art, but few flat patches.
    constexpr int plainly_few = 64;
    int64_t flat = 0;
    for (int y = 1; y < image.height(); ++y) {
        for (int x = 1; x < image.width(); ++x) {
            const Color color = image.at(x, y);
            flat += color == image.at(x - 1, y) && color == image.at(x, y - 1) ? 1 : 0;
        }
    }
    return colors <= plainly_few || 3 * flat >= image.size().area();
}

}  // namespace afterglow
