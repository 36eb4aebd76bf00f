// The cells' colours: fitted by least squares, gathered into a palette, and then chosen again from
// that palette one by one, which clears the errors that neighbours share. The fit models what was
// done to the art: the enlargement, JPEG's halved chroma, and clipping.
#include <algorithm>

#include "image/unscale/clusters.hpp"
#include "image/unscale/lines.hpp"
#include "image/unscale/wander.hpp"

namespace afterglow {
namespace {

/// More cells than any art has are only sampled, which bounds time and memory.
constexpr int64_t most_fitted_cells = 1 << 20;
/// Smaller cells have too few pixels to tell noise from detail.
constexpr double smallest_fitted_cell = 1.5;

/// Whether nothing changes but at the edges.
bool is_clean(std::span<const int> edges, std::span<const float> steps) {
    for (int x = edges.front() + 1; x < edges.back(); ++x) {
        if (steps[x] > 0 && !std::ranges::binary_search(edges, x)) return false;
    }
    return true;
}

Image middles_of(const Image& image, std::span<const int> columns, std::span<const int> rows) {
    const auto middle = [](std::span<const int> edges, int cell, int length) {
        return std::min((edges[cell] + edges[cell + 1]) / 2, length - 1);
    };
    Image art({static_cast<int>(columns.size()) - 1, static_cast<int>(rows.size()) - 1});
    for (int y = 0; y < art.height(); ++y) {
        const auto row = image.row(middle(rows, y, image.height()));
        for (int x = 0; x < art.width(); ++x) art.at(x, y) = row[middle(columns, x, image.width())];
    }
    return art;
}

struct Diagnosis {
    Damage across;
    Damage down;
    /// How far a fitted cell strays in each channel.
    Ycca spread{};
};

/// Unlike std::ranges::min, asks for each misfit once.
template <class Choice>
Choice best_of(std::initializer_list<Choice> choices, auto misfit_of) {
    std::pair<float, Choice> best(INFINITY, *choices.begin());
    for (const Choice choice : choices) best = std::min(best, {misfit_of(choice), choice});
    return best.second;
}

Chroma chroma_of(const SampledLines& lines, ArtAxis axis, Enlargement enlargement) {
    return best_of({Chroma::whole, Chroma::even_pairs, Chroma::odd_pairs}, [&](Chroma chroma) {
        const Ycca misfit = lines.fit(axis, {enlargement, chroma}).misfit;
        return misfit[1] + misfit[2];
    });
}

/// From the mean square of the pixels' noise. A cell averages it over its pixels, but undoing a
/// blur amplifies it, and noise that is itself smooth passes for art. The gains are empirical.
Ycca spread_of(Ycca noise, const ArtGrid& grid, Damage across, Damage down) {
    constexpr float rounding = 0.4F;
    const bool nearest = across.enlargement == Enlargement::nearest;
    const bool paired = across.chroma != Chroma::whole || down.chroma != Chroma::whole;
    const float luma_gain = nearest ? 1 : 3;
    const float chroma_gain = (nearest ? 1.5F : 4.F) * (paired ? 2.F : 1.F);
    const auto pixels = static_cast<float>(grid.x.size * grid.y.size);
    const float luma = rounding + luma_gain * std::sqrt(std::max(noise[0], noise[3]) / pixels);
    const float chroma = rounding + chroma_gain * std::sqrt((noise[1] + noise[2]) / 2 / pixels);
    return Ycca{luma, chroma, chroma, luma};
}

Diagnosis diagnose(const Image& image, const ArtGrid& grid) {
    const SampledLines rows(image, SampledLines::Of::rows);
    const SampledLines columns(image, SampledLines::Of::columns);
    const Enlargement enlargement = best_of(
        {Enlargement::nearest, Enlargement::bilinear, Enlargement::bicubic}, [&](Enlargement way) {
            return sharp_part(rows.fit(grid.x, {way}).misfit + columns.fit(grid.y, {way}).misfit);
        });
    const Damage across{enlargement, chroma_of(rows, grid.x, enlargement)};
    const Damage down{enlargement, chroma_of(columns, grid.y, enlargement)};
    const Ycca noise =
        (rows.fit(grid.x, across).busy_misfit + columns.fit(grid.y, down).busy_misfit) / 2;

    return {across, down, spread_of(noise, grid, across, down)};
}

/// Ringing and blurred chroma push a pixel past 0 or 255, where it is cut off. That would tint
/// black outlines and white highlights, so this gives back as much as `expected` says was lost.
Ycca unclipped(Color pixel, Ycca expected) {
    const std::array seen = {pixel.r, pixel.g, pixel.b};
    const std::array<float, 3> levels = rgb_levels(expected);
    Ycca value = to_ycca(pixel);
    for (size_t i = 0; i < seen.size(); ++i) {
        if (seen[i] == 0) value += primaries[i] * std::min(levels[i], 0.F);
        if (seen[i] == 255) value += primaries[i] * std::max(levels[i] - 255, 0.F);
    }
    return value;
}

bool may_be_clipped(Color pixel) {
    return pixel.a == 255 && (std::min({pixel.r, pixel.g, pixel.b}) == 0 ||
                              std::max({pixel.r, pixel.g, pixel.b}) == 255);
}

/// The cells, with the spare ones around them.
class CellFit {
public:
    CellFit(const Image& image, LineFit across, LineFit down)
        : across_(std::move(across)),
          down_(std::move(down)),
          sums_(size_t(across_.cells()) * down_.cells()),
          cells_(sums_.size()) {
        gather(image);
        cells_ = sums_;
        for (int y = 0; y < down_.cells(); ++y)
            across_.solve(std::span(cells_).subspan(index(0, y), across_.cells()));
        std::vector<Ycca> line(down_.cells());
        for (int x = 0; x < across_.cells(); ++x) {
            for (int y = 0; y < down_.cells(); ++y) line[y] = at(x, y);
            down_.solve(line);
            for (int y = 0; y < down_.cells(); ++y) at(x, y) = line[y];
        }
    }

    /// Reads the picture, with what the present cells say of its clipped pixels.
    void gather(const Image& image) {
        std::ranges::fill(sums_, Ycca{});
        std::vector<Ycca> pixels(image.width());
        std::vector<Ycca> line(across_.cells());
        for (int y = 0; y < image.height(); ++y) {
            const auto& [first, shares] = down_.mix(y);
            std::ranges::fill(line, Ycca{});
            for (int i = 0; i < LineFit::band; ++i) {
                for (int x = 0; x < across_.cells(); ++x) line[x] += shares[i] * at(x, first + i);
            }
            const auto row = image.row(y);
            for (int x = 0; x < image.width(); ++x) {
                pixels[x] = may_be_clipped(row[x]) ? unclipped(row[x], across_.drawn(x, line))
                                                   : to_ycca(row[x]);
            }
            across_.gather(pixels, line);
            for (int i = 0; i < LineFit::band; ++i) {
                for (int x = 0; x < across_.cells(); ++x)
                    sums_[index(x, first + i)] += shares[i] * line[x];
            }
        }
    }

    Ycca& at(int x, int y) { return cells_[index(x, y)]; }

    /// About how many pixels show the cell.
    [[nodiscard]] Ycca weight(int x, int y) const { return across_.gram(x, x) * down_.gram(y, y); }

    /// A cell's best value, if all the others are right.
    [[nodiscard]] Ycca given_neighbours(int x, int y) const {
        constexpr int reach = LineFit::band - 1;
        const int left = std::max(x - reach, 0);
        const int right = std::min(x + reach, across_.cells() - 1);
        Ycca rest = sums_[index(x, y)];
        for (int row = std::max(y - reach, 0); row <= std::min(y + reach, down_.cells() - 1);
             ++row) {
            const Ycca share = down_.gram(y, row);
            if (sum_of(share) == 0) continue;
            Ycca sum{};
            for (int column = left; column <= right; ++column)
                sum += across_.gram(x, column) * cells_[index(column, row)];
            rest -= share * sum;
        }
        return cells_[index(x, y)] + rest / weight(x, y);
    }

private:
    [[nodiscard]] size_t index(int x, int y) const { return size_t(y) * across_.cells() + x; }

    LineFit across_;
    LineFit down_;
    std::vector<Ycca> sums_;
    std::vector<Ycca> cells_;
};

/// Art is part clear only in patches, such as a shadow. Elsewhere that is what is left of a soft
/// edge.
Image with_hard_fringe(const Image& art) {
    Image hard = art;
    const auto is_patch = [&](int left, int top) {
        if (left < 0 || top < 0 || left + 1 >= art.width() || top + 1 >= art.height()) return false;
        const auto [least, most] =
            std::minmax({art.at(left, top).a, art.at(left + 1, top).a, art.at(left, top + 1).a,
                         art.at(left + 1, top + 1).a});
        return most - least <= 4 && least >= 32 && most <= 224;
    };
    for (int y = 0; y < art.height(); ++y) {
        for (int x = 0; x < art.width(); ++x) {
            if (is_patch(x, y) || is_patch(x - 1, y) || is_patch(x, y - 1) ||
                is_patch(x - 1, y - 1))
                continue;
            Color& color = hard.at(x, y);
            color = color.a < 128 ? Color{0, 0, 0, 0} : Color{color.r, color.g, color.b};
        }
    }
    return hard;
}

Image fitted_art(const Image& image, const ArtGrid& grid, const PictureSteps& steps) {
    const std::vector<int> columns = cell_edges(grid.x, steps.across);
    const std::vector<int> rows = cell_edges(grid.y, steps.down);
    Image art = middles_of(image, columns, rows);
    if ((is_clean(columns, steps.across) && is_clean(rows, steps.down)) ||
        art.size().area() > most_fitted_cells ||
        std::min(grid.x.size, grid.y.size) < smallest_fitted_cell)
        return art;

    const auto [across, down, spread] = diagnose(image, grid);
    CellFit fit(image, {grid.x, steps.across, across}, {grid.y, steps.down, down});
    const auto each_cell = [&](auto visit) {
        for (int y = 0; y < art.height(); ++y) {
            for (int x = 0; x < art.width(); ++x) visit(x + LineFit::spare, y + LineFit::spare);
        }
    };
    constexpr int rounds = 3;
    std::vector<Clusters::Point> estimates;
    for (int round = 0; round < rounds; ++round) {
        fit.gather(image);
        estimates.clear();
        each_cell([&](int x, int y) {
            estimates.push_back({fit.given_neighbours(x, y), fit.weight(x, y)[0]});
        });
        const Clusters clusters(estimates, spread);
        each_cell(
            [&](int x, int y) { fit.at(x, y) = clusters.nearest(fit.given_neighbours(x, y)); });
    }
    each_cell([&](int x, int y) {
        art.at(x - LineFit::spare, y - LineFit::spare) = from_ycca(fit.at(x, y));
    });
    return with_hard_fringe(art);
}

}  // namespace

Image unscale(const Image& image, const ArtGrid& grid) {
    if (image.empty()) return Image(grid.cells_on(image.size()));
    const PictureSteps steps = steps_of(image);
    const std::optional<Image> straight = straightened(image, grid, steps);
    return straight ? fitted_art(*straight, grid, steps_of(*straight))
                    : fitted_art(image, grid, steps);
}

}  // namespace afterglow
