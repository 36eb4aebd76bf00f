#include "image/pixel_scale.hpp"

#include <algorithm>
#include <numeric>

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

}  // namespace afterglow
