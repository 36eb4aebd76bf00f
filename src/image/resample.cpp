#include "image/resample.hpp"

#include <algorithm>

namespace afterglow {
namespace {

struct Sum {
    uint64_t r = 0, g = 0, b = 0, a = 0, count = 0;

    void add(Color color, uint64_t weight = 1) {
        const uint64_t cover = weight * color.a;
        r += color.r * cover;
        g += color.g * cover;
        b += color.b * cover;
        a += cover;
        count += weight;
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

/// The two old pixels around a new one, and the second one's share in 256ths.
struct Neighbours {
    int first;
    int second;
    int share;
};

Neighbours neighbours_of(int i, int old_length, int new_length) {
    const int64_t place =
        std::max<int64_t>((2 * int64_t{i} + 1) * old_length * 128 / new_length - 128, 0);
    const auto first = static_cast<int>(place / 256);
    return {first, std::min(first + 1, old_length - 1), static_cast<int>(place % 256)};
}

Color mix_neighbours(Color first, Color second, int share) {
    if ((first.a & second.a) != 255) {
        Sum sum;
        sum.add(first, 256 - share);
        sum.add(second, share);
        return sum.mean();
    }
    const auto mix = [share](int a, int b) {
        return uint8_t((a * (256 - share) + b * share + 128) >> 8);
    };
    return {mix(first.r, second.r), mix(first.g, second.g), mix(first.b, second.b)};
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

Image reduce_by_area(const Image& image, Size size) {
    // Along a side, an old pixel is `to` long and a new one `from`.
    const auto for_each_under = [](int pixel, int64_t from, int64_t to, auto visit) {
        for (int64_t old = pixel * from / to; old * to < (pixel + 1) * from; ++old) {
            visit(static_cast<int>(old),
                  std::min((old + 1) * to, (pixel + 1) * from) - std::max(old * to, pixel * from));
        }
    };
    Image result = Image::unfilled(size);
    for (int y = 0; y < size.height; ++y) {
        std::vector<Sum> sums(size.width);
        for_each_under(y, image.height(), size.height, [&](int row, int64_t height) {
            for (int x = 0; x < size.width; ++x) {
                for_each_under(x, image.width(), size.width, [&](int column, int64_t width) {
                    sums[x].add(image.at(column, row), width * height);
                });
            }
        });
        std::ranges::transform(sums, result.row(y).begin(), &Sum::mean);
    }
    return result;
}

Image resample_smooth(const Image& image, Size size) {
    Image wide = Image::unfilled({size.width, image.height()});
    for (int x = 0; x < size.width; ++x) {
        const auto [left, right, share] = neighbours_of(x, image.width(), size.width);
        for (int y = 0; y < image.height(); ++y)
            wide.at(x, y) = mix_neighbours(image.at(left, y), image.at(right, y), share);
    }
    Image result = Image::unfilled(size);
    for (int y = 0; y < size.height; ++y) {
        const Neighbours rows = neighbours_of(y, image.height(), size.height);
        std::ranges::transform(
            wide.row(rows.first), wide.row(rows.second), result.row(y).begin(),
            [&](Color above, Color below) { return mix_neighbours(above, below, rows.share); });
    }
    return result;
}

Image repeat_edges(const Image& image, Size size) {
    Image result = Image::unfilled(size);
    for (int y = 0; y < size.height; ++y) {
        const auto row = image.row(std::min(y, image.height() - 1));
        std::fill(std::ranges::copy(row, result.row(y).begin()).out, result.row(y).end(),
                  row.back());
    }
    return result;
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
