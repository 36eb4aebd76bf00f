// The cells' colours: fitted by least squares, gathered into a palette, and then chosen again from
// that palette one by one, which clears the errors that neighbours share.
#include <algorithm>

#include "image/unscale/clusters.hpp"
#include "image/unscale/lines.hpp"

namespace afterglow {
namespace {

/// Values in rows.
struct Plane {
    Size size;
    std::vector<Ycca> values = std::vector<Ycca>(size.area());

    std::span<Ycca> row(int y) {
        return std::span(values).subspan(size_t(y) * size.width, size.width);
    }
    Ycca& at(int x, int y) { return values[size_t(y) * size.width + x]; }

    [[nodiscard]] Plane transposed() const {
        Plane result{{size.height, size.width}};
        for (size_t i = 0; i < values.size(); ++i)
            result.values[i % size.width * size.height + i / size.width] = values[i];
        return result;
    }
};

struct Diagnosis {
    Damage damage;
    /// The root mean square of what is left, in luma.
    float noise = 0;
};

Diagnosis diagnose(const Image& image, const ArtGrid& grid) {
    const SampledLines rows(image, SampledLines::Of::rows);
    const SampledLines columns(image, SampledLines::Of::columns);
    const auto misfit = [&](Damage damage) {
        return (rows.misfit(grid.x, damage) + columns.misfit(grid.y, damage)) / 2;
    };
    const bool smooth = sum_of(misfit({true}) - misfit({false})) < 0;
    const Ycca sharp = misfit({smooth});
    return {{smooth, sum_of(misfit({smooth, true}) - sharp) < 0}, std::sqrt(sharp[0])};
}

class CellFit {
public:
    CellFit(const Image& image, const ArtGrid& grid, Damage damage)
        : across_(grid.x, image.width(), damage), down_(grid.y, image.height(), damage) {
        Plane narrow{{across_.cells(), image.height()}};
        std::vector<Ycca> line(image.width());
        for (int y = 0; y < image.height(); ++y) {
            std::ranges::transform(image.row(y), line.begin(), to_ycca);
            across_.gather(line, narrow.row(y));
        }
        narrow = narrow.transposed();
        Plane turned{{down_.cells(), across_.cells()}};
        for (int x = 0; x < across_.cells(); ++x) down_.gather(narrow.row(x), turned.row(x));
        sums_ = turned.transposed();
        for (int x = 0; x < across_.cells(); ++x) down_.solve(turned.row(x));
        cells = turned.transposed();
        for (int y = 0; y < down_.cells(); ++y) across_.solve(cells.row(y));
    }

    /// A cell's best value, if all the others are right.
    Ycca given_neighbours(int x, int y) {
        constexpr int reach = LineFit::band - 1;
        Ycca rest = sums_.at(x, y);
        for (int row = std::max(y - reach, 0); row <= std::min(y + reach, down_.cells() - 1);
             ++row) {
            for (int column = std::max(x - reach, 0);
                 column <= std::min(x + reach, across_.cells() - 1); ++column)
                rest -= down_.gram(y, row) * across_.gram(x, column) * cells.at(column, row);
        }
        return cells.at(x, y) + rest / (down_.gram(y, y) * across_.gram(x, x));
    }

    /// With the spare ones around them.
    Plane cells;

private:
    LineFit across_;
    LineFit down_;
    Plane sums_;
};

}  // namespace

Image unscale(const Image& image, const ArtGrid& grid) {
    const auto [damage, noise] = diagnose(image, grid);
    CellFit fit(image, grid, damage);
    Image art(grid.cells_on(image.size()));
    const auto each_cell = [&](auto visit) {
        for (int y = 0; y < art.height(); ++y) {
            for (int x = 0; x < art.width(); ++x) visit(x + LineFit::spare, y + LineFit::spare);
        }
    };

    constexpr float lossless = 0.05F;
    constexpr int rounds = 4;
    for (int round = 0; round < rounds && noise > lossless; ++round) {
        std::vector<Ycca> estimates;
        each_cell([&](int x, int y) { estimates.push_back(fit.given_neighbours(x, y)); });
        const Clusters clusters(estimates,
                                cell_spread(noise, std::sqrt(grid.x.size * grid.y.size), damage));
        each_cell([&](int x, int y) {
            fit.cells.at(x, y) = clusters.nearest(fit.given_neighbours(x, y));
        });
    }
    each_cell([&](int x, int y) {
        art.at(x - LineFit::spare, y - LineFit::spare) = from_ycca(fit.cells.at(x, y));
    });
    return art;
}

}  // namespace afterglow
