// Enlarged art bends only at its cells' edges (nearest) or centres (bilinear), so the spectrum of
// its bends has a peak at the cells' frequency. It has others too: overtones, the game's tiles and
// JPEG's blocks. So each peak is tried, and a grid is true if it explains the picture far better
// than the same grid shifted by half a cell.
#include <algorithm>
#include <complex>
#include <numbers>

#include "image/pixel_scale.hpp"
#include "image/unscale/lines.hpp"

namespace afterglow {
namespace {

constexpr double smallest_cell = 2.2;
constexpr int fewest_cells = 4;
constexpr size_t most_peaks = 6;
/// The most that a true grid leaves unexplained, as a share of what the shifted one does.
constexpr float most_misfit = 0.5F;
/// In squared levels: what rounding leaves.
constexpr float least_misfit = 0.1F;

/// How sharply the lines bend at each pixel, less the mean.
std::vector<double> bends_of(const SampledLines& lines) {
    std::vector<double> bends(lines.length());
    double sum = 0;
    for (const std::vector<Ycca>& line : lines.all()) {
        for (size_t x = 1; x + 1 < line.size(); ++x) {
            const Ycca bend = line[x - 1] - 2 * line[x] + line[x + 1];
            bends[x] += std::sqrt(sum_of(bend * bend));
        }
    }
    for (const double bend : bends) sum += bend;
    for (size_t x = 1; x + 1 < bends.size(); ++x)
        bends[x] -= sum / static_cast<double>(bends.size() - 2);
    return bends;
}

/// At a frequency in cycles for each pixel.
std::complex<double> spectrum_at(std::span<const double> bends, double frequency) {
    const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * frequency);
    std::complex<double> phase = std::polar(1.0, std::numbers::pi * frequency);
    std::complex<double> sum;
    for (const double bend : bends) {
        sum += bend * phase;
        phase = {phase.real() * turn.real() - phase.imag() * turn.imag(),
                 phase.real() * turn.imag() + phase.imag() * turn.real()};
    }
    return sum;
}

/// The frequencies of the highest peaks.
std::vector<double> peaks_of(std::span<const double> bends) {
    const double step = 0.5 / static_cast<double>(bends.size());
    const auto power = [&](double frequency) { return std::norm(spectrum_at(bends, frequency)); };
    std::vector<double> powers;
    for (int i = 0; i * step < 1 / smallest_cell; ++i) powers.push_back(power(i * step));
    std::vector<size_t> tops;
    for (size_t i = size_t{2} * fewest_cells; i + 1 < powers.size(); ++i) {
        if (powers[i] > powers[i - 1] && powers[i] >= powers[i + 1]) tops.push_back(i);
    }
    std::ranges::sort(tops, std::greater(), [&](size_t i) { return powers[i]; });
    tops.resize(std::min(tops.size(), most_peaks));

    std::vector<double> peaks;
    for (const size_t top : tops) {
        double frequency = static_cast<double>(top) * step;
        for (int halvings = 1; halvings <= 10; ++halvings) {
            const double nudge = std::ldexp(step, -halvings);
            frequency += power(frequency + nudge) > power(frequency - nudge) ? nudge : -nudge;
        }
        peaks.push_back(frequency);
    }
    return peaks;
}

struct Trial {
    ArtAxis axis;
    bool smooth = false;
    float misfit = 0;
    /// As a share of the shifted grid's.
    float contrast = 1;
};

/// Chroma is left out, since it may be blurred.
float sharp_misfit(const SampledLines& lines, ArtAxis axis, bool smooth) {
    const Ycca misfit = lines.misfit(axis, {smooth});
    return misfit[0] + misfit[3] + least_misfit;
}

Trial try_size(const SampledLines& lines, std::span<const double> bends, double size) {
    const double bend = std::arg(spectrum_at(bends, 1 / size)) / (2 * std::numbers::pi) * size;
    const ArtAxis edges{size, bend};
    const ArtAxis centers{size, bend + size / 2};
    Trial nearest{edges, false, sharp_misfit(lines, edges, false)};
    Trial smooth{centers, true, sharp_misfit(lines, centers, true)};
    Trial& best = nearest.misfit <= smooth.misfit ? nearest : smooth;
    best.contrast = best.misfit / sharp_misfit(lines, best.smooth ? edges : centers, best.smooth);
    return best;
}

/// Moves each end of the grid for as long as that fits better.
ArtAxis polished(const SampledLines& lines, Trial trial) {
    const double length = lines.length();
    for (const double nudge : {0.4, 0.2, 0.1, 0.05}) {
        for (const double pivot : {0.0, length}) {
            for (const double stretch : {1 + nudge / length, 1 - nudge / length}) {
                const ArtAxis axis{trial.axis.size * stretch,
                                   pivot + (trial.axis.offset - pivot) * stretch};
                const float misfit = sharp_misfit(lines, axis, trial.smooth);
                if (misfit < 0.995F * trial.misfit) trial = {axis, trial.smooth, misfit};
            }
        }
    }
    // Art that was not cropped fills the picture exactly.
    const ArtAxis filling{length / std::max(std::round(length / trial.axis.size), 1.0), 0};
    return sharp_misfit(lines, filling, trial.smooth) < 1.02F * trial.misfit ? filling : trial.axis;
}

/// The coarsest true grid, since its overtones fit too.
std::optional<Trial> best_of(std::span<const Trial> trials) {
    std::optional<Trial> best;
    for (const Trial& trial : trials) {
        const auto outdoes = [&](const Trial& other) {
            return other.contrast < most_misfit && 4 * other.misfit < trial.misfit;
        };
        if (trial.contrast < most_misfit && std::ranges::none_of(trials, outdoes) &&
            (!best || trial.axis.size > best->axis.size))
            best = trial;
    }
    return best;
}

class AxisSearch {
public:
    AxisSearch(const Image& image, SampledLines::Of of)
        : lines_(image, of), bends_(bends_of(lines_)) {
        std::vector<Trial> trials;
        for (const double peak : peaks_of(bends_))
            trials.push_back(try_size(lines_, bends_, 1 / peak));
        best = best_of(trials);
    }

    /// Cells are nearly square, so an axis with little to go by can take the other's size.
    void follow(const Trial& other) {
        if (best && std::abs(best->axis.size / other.axis.size - 1) < 0.3) return;
        const Trial trial = try_size(lines_, bends_, other.axis.size);
        if (trial.contrast < most_misfit || !best) best = trial;
    }

    [[nodiscard]] ArtAxis result() const { return polished(lines_, *best); }

    std::optional<Trial> best;

private:
    SampledLines lines_;
    std::vector<double> bends_;
};

}  // namespace

std::optional<ArtGrid> find_art_grid(const Image& image) {
    if (const auto whole = find_pixel_scale(image)) {
        const double size = whole->factor;
        return ArtGrid{{size, double(whole->offset_x)}, {size, double(whole->offset_y)}};
    }
    if (std::min(image.width(), image.height()) < fewest_cells * smallest_cell) return {};
    AxisSearch across(image, SampledLines::Of::rows);
    AxisSearch down(image, SampledLines::Of::columns);
    if (!across.best && !down.best) return {};
    const bool by_width =
        !down.best || (across.best && across.best->contrast <= down.best->contrast);
    (by_width ? down : across).follow(*(by_width ? across : down).best);
    if (across.best->contrast * down.best->contrast > most_misfit * most_misfit) return {};
    return ArtGrid{across.result(), down.result()};
}

}  // namespace afterglow
