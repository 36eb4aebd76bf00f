// Choosing a few colours to stand for many, quickly enough to do it for every frame of a GIF.
#pragma once

#include <span>
#include <vector>

#include "core/color.hpp"

namespace afterglow {

/// Finds the exact nearest of up to 256 colours by Heckbert's locally sorted search: each cell of
/// the colour cube lists, when first visited, the only colours that can be nearest within it.
class Codebook {
public:
    explicit Codebook(std::vector<Color> colors);

    [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }

    int nearest(Color color) {
        const uint32_t key = color.r << 16 | color.g << 8 | color.b;
        uint32_t& answer = answers_[key * 0x9e3779b1U >> (32 - answer_bits)];
        if (answer >> 8 != key) answer = key << 8 | search(color);
        return static_cast<int>(answer & 255);
    }

    /// The mean squared distance from samples to their nearest colours.
    double error(std::span<const Color> samples);

private:
    struct Candidate {
        int16_t r, g, b, index;
    };
    struct Cell {
        uint32_t first = 0;
        uint32_t count = 0;
    };

    static constexpr int answer_bits = 16;

    int search(Color color);
    Cell list_candidates(Color corner);

    std::vector<Color> colors_;
    std::vector<Cell> cells_;
    std::vector<Candidate> candidates_;
    /// Recent colours, each with its nearest in the low byte. All start as black's.
    std::vector<uint32_t> answers_;
};

/// At most `count` opaque colours with a small squared error: boxes of samples are split where
/// their variance is greatest, and their means are then refined by k-means.
Codebook quantize(std::vector<Color> samples, int count);

}  // namespace afterglow
