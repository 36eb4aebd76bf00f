// The edges along an axis are the best chain of strong steps that lie about a cell apart. Such a
// chain is found in any picture, but only in art are the middles of its cells quiet.
#include "image/unscale/wander.hpp"

#include <numeric>

#include "image/unscale/lines.hpp"

namespace afterglow {
namespace {

constexpr double smallest_wandering_cell = 4;
constexpr double fewest_wandering_cells = 12;
/// As logarithms: how much louder than its middles a grid's edges must be, and by how much more
/// than an even grid's.
constexpr double least_contrast = 1.8;
constexpr double least_gain = 0.3;

using Edges = std::vector<int>;

/// The colour of a pixel that is nearly clear counts for little.
float seen_step(Color one, Color other) {
    const int alpha = (one.a - other.a) * (one.a - other.a);
    const float seen = static_cast<float>(std::min(one.a, other.a)) / 255;
    return static_cast<float>(alpha) +
           seen * seen * static_cast<float>(squared_step(one, other) - alpha);
}

/// From the picture's one side to its other.
Edges chain_of_edges(std::span<const float> steps, double size) {
    constexpr double stiffness = 6;
    const int length = static_cast<int>(steps.size());
    const double mean = std::accumulate(steps.begin(), steps.end(), 1.0) / length;
    std::vector<double> worth(length + 1);
    std::vector<int> before(length + 1);
    for (int x = 1; x <= length; ++x) {
        worth[x] = -INFINITY;
        for (int from = std::max(x - static_cast<int>(1.5 * size), 0); from < x; ++from) {
            // The outer cells may be cut short.
            const double share = (x - from) / size;
            const bool is_outer = from == 0 || x == length;
            if (share < (is_outer ? ArtAxis::least_share : 0.6)) break;
            const double strain = is_outer && share < 1 ? (1 - share) / 3 : share - 1;
            const double own = worth[from] - stiffness * strain * strain;
            if (own > worth[x]) std::tie(worth[x], before[x]) = std::pair(own, from);
        }
        if (x < length) worth[x] += std::sqrt(steps[x] / mean) - 0.5;
    }
    Edges edges = {length};
    while (edges.back() > 0) edges.push_back(before[edges.back()]);
    std::ranges::reverse(edges);
    return edges;
}

double contrast_of_edges(std::span<const int> edges, std::span<const float> steps) {
    // Noise adds as much to every step.
    std::vector<float> sorted(steps.begin(), steps.end());
    const auto tenth = sorted.begin() + std::ssize(sorted) / 10;
    std::ranges::nth_element(sorted, tenth);
    const float noise = 0.9F * *tenth;
    double loud = 0;
    double quiet = 0;
    for (size_t i = 1; i + 1 < edges.size(); ++i) {
        const int third = (edges[i + 1] - edges[i]) / 3;
        if (third == 0) continue;
        const auto middle = steps.subspan(
            edges[i] + third + 1, edges[i + 1] - edges[i] - 2 * third - 1 + (third == 1 ? 1 : 0));
        loud += std::max(steps[edges[i]] - noise, 0.0F);
        quiet += middle.empty() ? 0 : std::max(std::ranges::max(middle) - noise, 0.0F);
    }
    return std::log((loud + 1) / (quiet + loud / 1000 + 1));
}

struct Chain {
    Edges edges;
    double contrast = 0;

    [[nodiscard]] double size() const {
        return edges.back() / static_cast<double>(edges.size() - 1);
    }
};

Chain chain_for(std::span<const float> steps, double size) {
    Chain chain{chain_of_edges(steps, size)};
    chain.contrast = contrast_of_edges(chain.edges, steps);
    return chain;
}

/// One that its own mean size gives again, so that straightened() finds it too.
Chain settled_chain(std::span<const float> steps, double size) {
    Chain chain = chain_for(steps, size);
    for (int turn = 0; turn < 4 && chain.size() != size; ++turn)
        chain = chain_for(steps, size = chain.size());
    return chain;
}

double contrast_of(const ArtGrid& grid, const PictureSteps& steps) {
    return (contrast_of_edges(cell_edges(grid.x, steps.across), steps.across) +
            contrast_of_edges(cell_edges(grid.y, steps.down), steps.down)) /
           2;
}

bool wanders(double contrast, const std::optional<ArtGrid>& even, const PictureSteps& steps) {
    return contrast > least_contrast &&
           (!even || contrast > contrast_of(*even, steps) + least_gain);
}

/// For each pixel of the straight picture, the one that it shows.
std::vector<int> sources_along(ArtAxis axis, std::span<const int> edges) {
    std::vector<int> sources(edges.back());
    for (int x = 0; x < edges.back(); ++x) {
        const double place = std::clamp((x + 0.5 - axis.start()) / axis.size, 0.0,
                                        static_cast<double>(edges.size()) - 1.001);
        const auto cell = static_cast<size_t>(place);
        // Only the middle of each cell, which no soft edge has reached.
        const double share = 0.3 + 0.4 * (place - static_cast<double>(cell));
        sources[x] = edges[cell] + static_cast<int>(share * (edges[cell + 1] - edges[cell]));
    }
    return sources;
}

}  // namespace

PictureSteps steps_of(const Image& image) {
    PictureSteps steps{std::vector<float>(image.width()), std::vector<float>(image.height())};
    for (int y = 0; y < image.height(); ++y) {
        const auto row = image.row(y);
        const auto above = image.row(std::max(y - 1, 0));
        for (size_t x = 0; x < row.size(); ++x) steps.down[y] += seen_step(row[x], above[x]);
        for (size_t x = 1; x < row.size(); ++x) steps.across[x] += seen_step(row[x], row[x - 1]);
    }
    return steps;
}

std::optional<ArtGrid> find_wandering_grid(const PictureSteps& steps,
                                           const std::optional<ArtGrid>& even) {
    constexpr double widest = 64;
    const double largest =
        std::min(static_cast<double>(std::min(steps.across.size(), steps.down.size())) /
                     fewest_wandering_cells,
                 widest);
    std::pair best{0.0, 0.0};
    for (int turn = 0; smallest_wandering_cell * std::pow(1.06, turn) < largest; ++turn) {
        const double size = smallest_wandering_cell * std::pow(1.06, turn);
        best = std::max(
            best,
            {chain_for(steps.across, size).contrast + chain_for(steps.down, size).contrast, size});
    }
    if (best.first <= 2 * least_contrast) return {};
    const Chain across = settled_chain(steps.across, best.second);
    const Chain down = settled_chain(steps.down, best.second);
    if (!wanders((across.contrast + down.contrast) / 2, even, steps)) return {};
    return ArtGrid{{across.size()}, {down.size()}};
}

std::optional<Image> straightened(const Image& image, const ArtGrid& grid,
                                  const PictureSteps& steps) {
    const auto [smaller, larger] = std::minmax(grid.x.size, grid.y.size);
    if (smaller < 0.9 * smallest_wandering_cell ||
        larger * fewest_wandering_cells > 2 * std::min(image.width(), image.height()))
        return {};
    const Chain across = chain_for(steps.across, grid.x.size);
    const Chain down = chain_for(steps.down, grid.y.size);
    const Size cells{static_cast<int>(across.edges.size()) - 1,
                     static_cast<int>(down.edges.size()) - 1};
    if (cells != grid.cells_on(image.size()) ||
        !wanders((across.contrast + down.contrast) / 2, grid, steps))
        return {};
    const std::vector<int> columns = sources_along(grid.x, across.edges);
    const std::vector<int> rows = sources_along(grid.y, down.edges);
    Image straight(image.size());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) straight.at(x, y) = image.at(columns[x], rows[y]);
    }
    return straight;
}

}  // namespace afterglow
