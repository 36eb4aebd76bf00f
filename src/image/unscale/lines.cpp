#include "image/unscale/lines.hpp"

#include <algorithm>

namespace afterglow {
namespace {

constexpr int most_sampled_pixels = 1 << 16;
constexpr int fewest_lines = 8;

/// Counts chroma little, since it may be blurred.
float squared_change(Ycca change) { return sum_of(change * change * Ycca{1, 0.1F, 0.1F, 1}); }

}  // namespace

SampledLines::SampledLines(const Image& image, Of of)
    : steps_(of == Of::rows ? image.width() : image.height()) {
    const int breadth = of == Of::rows ? image.height() : image.width();
    const auto pixel = [&](int line, int along) {
        return of == Of::rows ? image.at(along, line) : image.at(line, along);
    };
    const int hop = length() / 256 + 1;
    const auto busyness = [&](int line) {
        int sum = 0;
        for (int along = hop; along < length(); along += hop)
            sum += squared_step(pixel(line, along), pixel(line, along - hop));
        return sum;
    };
    const int stripes = std::max(most_sampled_pixels / length(), fewest_lines);
    const int stripe = (breadth + stripes - 1) / stripes;
    for (int first = 0; first < breadth; first += stripe) {
        std::pair busiest(-1, first);
        for (int line = first; line < std::min(first + stripe, breadth); line += stripe / 8 + 1)
            busiest = std::max(busiest, {busyness(line), line});
        std::vector<Ycca>& line = lines_.emplace_back(length());
        for (int x = 0; x < length(); ++x) line[x] = to_ycca(pixel(busiest.second, x));
        for (int x = 1; x < length(); ++x) steps_[x] += squared_change(line[x] - line[x - 1]);
    }
    for (float& step : steps_) step = std::sqrt(step);
}

std::vector<float> SampledLines::bends(int stride) const {
    std::vector<float> bends(length());
    for (const std::vector<Ycca>& line : lines_) {
        for (int x = stride; x + stride < length(); ++x)
            bends[x] += squared_change(line[x] - (line[x - stride] + line[x + stride]) / 2);
    }
    for (float& bend : bends) bend = std::sqrt(bend);
    return bends;
}

SampledLines::Fit SampledLines::fit(ArtAxis axis, Damage damage) const {
    constexpr int stretch = 32;
    constexpr float nearly_flat = 0.125F;
    constexpr float tiny = 1e-6F;
    const LineFit line_fit(axis, steps_, damage);
    std::vector<Ycca> cells(line_fit.cells());
    Fit fit;
    float all_steps = tiny;
    for (const std::vector<Ycca>& line : lines_) {
        line_fit.gather(line, cells);
        line_fit.solve(cells);
        for (int first = 0; first < length(); first += stretch) {
            Ycca squares{};
            for (int x = first; x < std::min(first + stretch, length()); ++x) {
                const Ycca error = line[x] - line_fit.drawn(x, cells);
                squares += error * error;
            }
            fit.misfit += squares;
            fit.busy_misfit += squares * squares / stretch;
        }
        const auto step_to = [&](size_t i) {
            return std::abs(cells[i][0] - cells[i - 1][0]) +
                   std::abs(cells[i][3] - cells[i - 1][3]);
        };
        for (size_t i = LineFit::spare + 1; i + LineFit::spare < cells.size(); ++i) {
            const float step = step_to(i);
            all_steps += step;
            if (std::min(step_to(i - 1), step_to(i + 1)) < nearly_flat * step)
                fit.abruptness += step;
        }
    }
    fit.busy_misfit /= fit.misfit + tiny;
    fit.misfit /= static_cast<float>(lines_.size() * steps_.size());
    fit.abruptness /= all_steps;
    return fit;
}

}  // namespace afterglow
