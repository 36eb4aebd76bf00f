// Enlarged art steps only at its cells' edges (nearest) or bends only at their centres (bilinear),
// so the spectrum of its steps or bends has a peak at the cells' frequency. It has others too:
// overtones, the game's tiles and JPEG's blocks. So each peak is tried, and a grid is true if it
// explains the picture far better than the same grid shifted by half a cell.
#include <algorithm>

#include "image/pixel_scale.hpp"
#include "image/unscale/lines.hpp"
#include "image/unscale/rhythm.hpp"
#include "image/unscale/wander.hpp"

namespace afterglow {
namespace {

constexpr double smallest_cell = 2.2;
constexpr double fewest_cells = 5;
constexpr size_t peaks_in_octave = 2;
/// In squared levels: what rounding leaves.
constexpr float least_misfit = 0.1F;
/// The two axes' merits together. Photographs are near 0, and art at JPEG quality 88 is over 3.
constexpr double least_merit = 1.2;
/// An enlarged photograph has a bilinear grid too, but its cells are about 0.25 abrupt, art's 0.7.
constexpr float least_abruptness = 0.42F;

struct Trial {
    ArtAxis axis;
    Enlargement enlargement = Enlargement::nearest;
    SampledLines::Fit fit;
    float shifted_misfit = 0;
    /// How many there are along the axis.
    double cells = 0;

    [[nodiscard]] float misfit() const { return sharp_part(fit.misfit) + least_misfit; }
    /// The logarithm of how much better the grid fits than the shifted one.
    [[nodiscard]] double lead() const { return std::log(shifted_misfit / misfit()); }
    /// A few cells can lead by chance.
    [[nodiscard]] double merit() const { return lead() - 4 / std::sqrt(cells); }
};

class AxisSearch {
public:
    AxisSearch(const Image& image, SampledLines::Of of)
        : lines_(image, of), steps_(lines_.steps()) {
        // Bends are measured over about half a cell, which leaves out most of the noise.
        const double largest = lines_.length() / fewest_cells;
        for (int stride = 1; 1.75 * stride < largest; stride *= 2) {
            const double from = std::max(1.75 * stride, smallest_cell);
            const double to = std::min(3.5 * stride, largest);
            for (const Beat beat : steps_.strongest(from, to, peaks_in_octave))
                trials_.push_back(trial_of(beat, Enlargement::nearest));
            for (const Beat beat :
                 Rhythm(lines_.bends(stride)).strongest(from, to, peaks_in_octave))
                trials_.push_back(trial_of(beat, Enlargement::bilinear));
        }
    }

    [[nodiscard]] std::optional<Trial> best() const {
        if (trials_.empty()) return {};
        return std::ranges::max(trials_, {}, &Trial::merit);
    }

    /// The best partner for the other axis's grid. Cells are nearly always square.
    [[nodiscard]] Trial partner_of(const Trial& other) const {
        const double size = other.axis.size;
        const Rhythm rhythm = other.enlargement == Enlargement::nearest
                                  ? steps_
                                  : Rhythm(lines_.bends(std::max(static_cast<int>(size / 2), 1)));
        Trial best = trial_of(rhythm.at(size), other.enlargement);
        const auto worth = [&](const Trial& trial) {
            const bool square = std::abs(trial.axis.size / size - 1) * trial.cells < 1.5;
            return square ? trial.merit() : trial.merit() / 2 - 0.25;
        };
        for (const Trial& trial : trials_) {
            if (trial.enlargement == other.enlargement && worth(trial) > worth(best)) best = trial;
        }
        return best;
    }

    /// Moves each end of the grid for as long as that fits better.
    [[nodiscard]] Trial polished(Trial trial) const {
        const double length = lines_.length();
        const auto take = [&](ArtAxis axis, float allowance) {
            const SampledLines::Fit fit = lines_.fit(axis, {trial.enlargement});
            if (sharp_part(fit.misfit) + least_misfit > allowance * trial.misfit()) return false;
            trial.axis = axis;
            trial.fit = fit;
            return true;
        };
        const auto stretch = [&](double pivot, double pixels) {
            const double by = 1 + pixels / length;
            return take({trial.axis.size * by, pivot + (trial.axis.offset - pivot) * by}, 0.998F);
        };
        for (const double cells : {0.1, 0.1, 0.05, 0.05, 0.02, 0.01, 0.005}) {
            for (const double pivot : {0.0, length}) {
                const double pixels = cells * trial.axis.size;
                if (!stretch(pivot, pixels)) stretch(pivot, -pixels);
            }
        }
        // Art that was not cropped fills the picture exactly.
        const ArtAxis filling{length / std::max(std::round(length / trial.axis.size), 1.0), 0};
        take(filling, 1.01F);
        return trial;
    }

    /// Bicubic enlargement is found as bilinear, but a little out of place.
    [[nodiscard]] ArtAxis finished(const Trial& trial) const {
        if (trial.enlargement == Enlargement::nearest) return trial.axis;
        const Trial bicubic{trial.axis, Enlargement::bicubic,
                            lines_.fit(trial.axis, {Enlargement::bicubic})};
        return bicubic.misfit() < trial.misfit() ? polished(bicubic).axis : trial.axis;
    }

private:
    [[nodiscard]] Trial trial_of(Beat beat, Enlargement enlargement) const {
        // A step lies before its pixel. A bend lies in the middle of its pixel and of its cell.
        const double half = beat.period / 2;
        const double edge = beat.crest + (enlargement == Enlargement::nearest ? 0 : 0.5 + half);
        const ArtAxis axis{beat.period, edge};
        const SampledLines::Fit shifted = lines_.fit({beat.period, edge + half}, {enlargement});
        return {axis, enlargement, lines_.fit(axis, {enlargement}),
                sharp_part(shifted.misfit) + least_misfit, lines_.length() / beat.period};
    }

    SampledLines lines_;
    Rhythm steps_;
    std::vector<Trial> trials_;
};

std::optional<ArtGrid> find_even_grid(const Image& image) {
    if (std::min(image.width(), image.height()) < fewest_cells * smallest_cell) return {};
    const AxisSearch across(image, SampledLines::Of::rows);
    const AxisSearch down(image, SampledLines::Of::columns);
    std::optional<Trial> x = across.best();
    std::optional<Trial> y = down.best();
    if (!x && !y) return {};
    if (x && (!y || x->merit() >= y->merit())) {
        y = down.partner_of(*x);
    } else {
        x = across.partner_of(*y);
    }
    const auto is_art = [&](double merit) {
        return x->merit() + y->merit() >= merit &&
               (x->enlargement == Enlargement::nearest ||
                x->fit.abruptness + y->fit.abruptness >= 2 * least_abruptness);
    };
    if (!is_art(least_merit / 4)) return {};  // too far off for polish to help
    x = across.polished(*x);
    y = down.polished(*y);
    if (!is_art(least_merit)) return {};
    return ArtGrid{across.finished(*x), down.finished(*y)};
}

}  // namespace

std::optional<ArtGrid> find_art_grid(const Image& image) {
    if (const auto whole = find_pixel_scale(image)) {
        const double size = whole->factor;
        return ArtGrid{{size, double(whole->offset_x)}, {size, double(whole->offset_y)}};
    }
    const std::optional<ArtGrid> even = find_even_grid(image);
    const std::optional<ArtGrid> wandering = find_wandering_grid(steps_of(image), even);
    return wandering ? wandering : even;
}

}  // namespace afterglow
