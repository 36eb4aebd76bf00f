// Cells as clouds of points, laid out so that the compiler measures sixteen of them at once.
#pragma once

#include "console/fit/goal.hpp"

namespace afterglow {

/// What the points that are nearest to one colour come to.
struct Cluster {
    Opponent sum;
    float count = 0;
    float error = 0;
    /// The one that lies furthest from it.
    Opponent worst;
    float worst_error = 0;
};

class Clouds {
public:
    static constexpr int lanes = 16;

    /// Each cell, which must not be empty, becomes `points` points: a power of two, from `lanes`.
    /// Where it has more, each stands for a group of like ones.
    Clouds(std::span<const std::vector<Opponent>> cells, int points);

    [[nodiscard]] int size() const { return static_cast<int>(blocks_.size()) / per_cell_; }
    [[nodiscard]] int points() const { return per_cell_ * lanes; }
    [[nodiscard]] Opponent point(int cell, int index) const;

    /// The sum of the squared distances from each of a cell's points to the nearest of the colours.
    [[nodiscard]] float error(int cell, std::span<const Opponent> colors) const;

    /// Adds each of a cell's points to the cluster of its nearest colour.
    void gather(int cell, std::span<const Opponent> colors, std::span<Cluster> clusters) const;

private:
    using Lanes = std::array<float, lanes>;
    struct Block {
        Lanes lightness;
        Lanes a;
        Lanes b;

        [[nodiscard]] float distance(int lane, Opponent to) const {
            return distance_squared({lightness[lane], a[lane], b[lane]}, to);
        }
    };

    [[nodiscard]] std::span<const Block> blocks_of(int cell) const {
        return std::span(blocks_).subspan(size_t(cell) * per_cell_, per_cell_);
    }

    int per_cell_;
    std::vector<Block> blocks_;
};

}  // namespace afterglow
