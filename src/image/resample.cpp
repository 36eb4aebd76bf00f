#include "image/resample.hpp"

#include <algorithm>

namespace afterglow {
namespace {

struct Sum {
    uint64_t r = 0, g = 0, b = 0, a = 0, count = 0;

    void add(Color color) {
        r += color.r * color.a;
        g += color.g * color.a;
        b += color.b * color.a;
        a += color.a;
        ++count;
    }

    [[nodiscard]] Color mean() const {
        if (a == 0) return {0, 0, 0, 0};
        const auto divide = [](uint64_t n, uint64_t d) { return uint8_t((2 * n + d) / (2 * d)); };
        return {divide(r, a), divide(g, a), divide(b, a), divide(a, count)};
    }
};

/// Where the centre of pixel `i` of `from` pixels lies among `to` pixels.
int under_center(int i, int from, int to) {
    return static_cast<int>((2 * int64_t{i} + 1) * to / (2 * int64_t{from}));
}

}  // namespace

Image reduce(const Image& image, Size size) {
    std::vector<int> columns(image.width());
    for (int x = 0; x < image.width(); ++x) columns[x] = under_center(x, image.width(), size.width);

    Image reduced(size);
    std::vector<Sum> sums(size.width);
    for (int y = 0, source_y = 0; y < size.height; ++y) {
        std::ranges::fill(sums, Sum{});
        for (; under_center(source_y, image.height(), size.height) == y; ++source_y) {
            const auto row = image.row(source_y);
            for (int x = 0; x < image.width(); ++x) sums[columns[x]].add(row[x]);
        }
        std::ranges::transform(sums, reduced.row(y).begin(), &Sum::mean);
    }
    return reduced;
}

Image resample_nearest(const Image& image, Size size) {
    Image result(size);
    for (int y = 0; y < size.height; ++y) {
        const auto row = image.row(under_center(y, size.height, image.height()));
        for (int x = 0; x < size.width; ++x) {
            result.at(x, y) = row[under_center(x, size.width, image.width())];
        }
    }
    return result;
}

}  // namespace afterglow
