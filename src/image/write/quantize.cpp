#include "image/write/quantize.hpp"

#include <algorithm>
#include <array>
#include <climits>

namespace afterglow {
namespace {

constexpr int cell_side = 8;
constexpr int cells_across = 256 / cell_side;

constexpr std::array channels{&Color::r, &Color::g, &Color::b};

struct Moments {
    int64_t count = 0;
    std::array<int64_t, 3> sums{};
    std::array<int64_t, 3> squares{};

    void add(Color color) {
        ++count;
        for (int c = 0; c < 3; ++c) {
            sums[c] += color.*channels[c];
            squares[c] += color.*channels[c] * color.*channels[c];
        }
    }
    /// The sum of squared distances from the mean along one channel, rounded up.
    [[nodiscard]] int64_t spread(int c) const { return squares[c] - sums[c] * sums[c] / count; }
    [[nodiscard]] Color mean() const {
        const auto rounded = [this](int c) {
            return static_cast<uint8_t>((sums[c] + count / 2) / count);
        };
        return {rounded(0), rounded(1), rounded(2)};
    }
};

struct Box {
    std::span<Color> samples;
    Moments moments;
    int widest = 0;
    int64_t spread = 0;

    explicit Box(std::span<Color> contents) : samples(contents) {
        for (const Color color : samples) moments.add(color);
        widest = std::ranges::max({0, 1, 2}, {}, [this](int c) { return moments.spread(c); });
        spread = moments.spread(widest);
    }
};

std::vector<Color> split_boxes(std::span<Color> samples, int count) {
    std::vector<Box> boxes{Box(samples)};
    while (std::ssize(boxes) < count) {
        Box& box = *std::ranges::max_element(boxes, {}, &Box::spread);
        if (box.spread == 0) break;
        const int64_t mean = box.moments.sums[box.widest] / box.moments.count;
        const auto upper = std::ranges::partition(
            box.samples, [mean](int value) { return value <= mean; }, channels[box.widest]);
        box = Box(box.samples.first(box.samples.size() - upper.size()));
        boxes.emplace_back(upper);
    }
    std::vector<Color> means(boxes.size());
    std::ranges::transform(boxes, means.begin(), [](const Box& box) { return box.moments.mean(); });
    return means;
}

}  // namespace

Codebook::Codebook(std::vector<Color> colors)
    : colors_(std::move(colors)), cells_(cells_across * cells_across * cells_across) {
    answers_.assign(1 << answer_bits, search({}));
}

int Codebook::search(Color color) {
    const int r = color.r / cell_side, g = color.g / cell_side, b = color.b / cell_side;
    Cell& cell = cells_[(r * cells_across + g) * cells_across + b];
    if (cell.count == 0) cell = list_candidates(rgb((r << 16 | g << 8 | b) * cell_side));
    int best = INT_MAX;
    for (const Candidate& other : std::span(candidates_).subspan(cell.first, cell.count)) {
        const int dr = other.r - color.r, dg = other.g - color.g, db = other.b - color.b;
        best = std::min(best, (dr * dr + dg * dg + db * db) << 8 | other.index);
    }
    return best & 255;
}

Codebook::Cell Codebook::list_candidates(Color corner) {
    // Distances from the cell's centre, which lies at a half; so everything here is doubled.
    const auto offset = [corner](Color color, auto channel) {
        return 2 * (color.*channel - corner.*channel) - (cell_side - 1);
    };
    std::array<int, 256> distances{};
    for (size_t i = 0; i < colors_.size(); ++i) {
        for (const auto channel : channels)
            distances[i] += offset(colors_[i], channel) * offset(colors_[i], channel);
    }
    const auto central =
        std::min_element(distances.begin(), distances.begin() + std::ssize(colors_)) -
        distances.begin();

    // A colour counts if, at the corner of the cell that favours it, it rivals the central one.
    const auto first = static_cast<uint32_t>(candidates_.size());
    for (size_t i = 0; i < colors_.size(); ++i) {
        const Color color = colors_[i];
        int apart = 0;
        for (const auto channel : channels)
            apart += std::abs(color.*channel - colors_[central].*channel);
        if (distances[i] - distances[central] <= 4 * (cell_side - 1) * apart) {
            candidates_.push_back({color.r, color.g, color.b, static_cast<int16_t>(i)});
        }
    }
    return {first, static_cast<uint32_t>(candidates_.size() - first)};
}

double Codebook::error(std::span<const Color> samples) {
    int64_t sum = 0;
    for (const Color color : samples) sum += squared_distance(color, colors_[nearest(color)]);
    return static_cast<double>(sum) / static_cast<double>(samples.size());
}

Codebook quantize(std::vector<Color> samples, int count) {
    constexpr int refinements = 5;
    Codebook codebook(split_boxes(samples, count));
    for (int round = 0; round < refinements; ++round) {
        std::vector<Color> colors = codebook.colors();
        std::vector<Moments> clusters(colors.size());
        for (const Color color : samples) clusters[codebook.nearest(color)].add(color);
        for (size_t i = 0; i < colors.size(); ++i) {
            if (clusters[i].count > 0) colors[i] = clusters[i].mean();
        }
        codebook = Codebook(std::move(colors));
    }
    return codebook;
}

}  // namespace afterglow
