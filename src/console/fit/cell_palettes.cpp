#include "console/fit/cell_palettes.hpp"

#include <numeric>

#include "console/fit/clouds.hpp"
#include "console/fit/mixes.hpp"

namespace afterglow {
namespace {

constexpr int most_inks = 16;
using Errors = std::array<float, Clouds::lanes>;

Errors least_of(Errors one, const Errors& other) {
    for (size_t i = 0; i < one.size(); ++i) one[i] = std::min(one[i], other[i]);
    return one;
}

float total_of(const Errors& errors) { return std::accumulate(errors.begin(), errors.end(), 0.0F); }

/// The error of each pair of inks on each of a cell's points.
class PairErrors {
public:
    PairErrors(const Goal& goal, const Clouds& clouds, int cell, float width)
        : inks_(static_cast<int>(goal.inks.size())) {
        std::array<Opponent, Clouds::lanes> points;
        for (int i = 0; i < Clouds::lanes; ++i) points[i] = clouds.point(cell, i);
        for (int one = 0; one < inks_; ++one) {
            for (int other = one; other < inks_; ++other) {
                Errors& errors = errors_[one][other];
                for (int i = 0; i < Clouds::lanes; ++i)
                    errors[i] =
                        mix_of(points[i], goal.ink_points[one], goal.ink_points[other], width)
                            .error;
                if (!go_together(*goal.request.machine, goal.inks[one], goal.inks[other]))
                    errors.fill(1e9F);
                errors_[other][one] = errors;
            }
        }
    }

    [[nodiscard]] Choice best_two() const {
        std::pair<float, Choice> best{1e30F, {}};
        for (int one = 0; one < inks_; ++one) {
            for (int other = one; other < inks_; ++other) {
                if (const float error = total_of(errors_[one][other]); error < best.first)
                    best = {error, {one, other}};
            }
        }
        return best.second;
    }

    /// There are too many threes to try, so each ink in turn is chosen to suit the others.
    [[nodiscard]] std::pair<float, Choice> best_with(int backdrop, int turns) const {
        std::array<int, 3> own = {backdrop, backdrop, backdrop};
        float least = 0;
        for (int turn = 0; turn < turns; ++turn) {
            const Errors held =
                least_of(errors_[own[1]][own[2]],
                         least_of(errors_[backdrop][own[1]], errors_[backdrop][own[2]]));
            least = 1e30F;
            for (int ink = 0; ink < inks_; ++ink) {
                const auto& with = errors_[ink];
                const float error = total_of(
                    least_of(least_of(held, with[backdrop]), least_of(with[own[1]], with[own[2]])));
                if (error < least) std::tie(least, own[0]) = std::pair(error, ink);
            }
            std::ranges::rotate(own, own.begin() + 1);
        }
        return {least, {backdrop, own[0], own[1], own[2]}};
    }

private:
    int inks_;
    std::array<std::array<Errors, most_inks>, most_inks> errors_;
};

int best_backdrop(const Goal& goal, const Clouds& clouds, float width) {
    constexpr int stride = 3;
    std::vector<float> errors(goal.inks.size());
    for (int cell = 0; cell < clouds.size(); cell += stride) {
        const PairErrors pairs(goal, clouds, cell, width);
        for (int ink = 0; ink < std::ssize(errors); ++ink)
            errors[ink] += pairs.best_with(ink, 4).first;
    }
    return static_cast<int>(std::ranges::min_element(errors) - errors.begin());
}

}  // namespace

Coloring fit_cell_palettes(const Goal& goal, const Choice& locked, float width) {
    const Clouds clouds(goal.cells(), Clouds::lanes);
    const bool shares = goal.request.rules().first == FirstEntry::backdrop;
    const int backdrop = !shares          ? 0
                         : locked.empty() ? best_backdrop(goal, clouds, width)
                                          : locked[0];
    Coloring coloring;
    for (int cell = 0; cell < clouds.size(); ++cell) {
        const PairErrors pairs(goal, clouds, cell, width);
        coloring.palettes.push_back(shares ? pairs.best_with(backdrop, 9).second
                                           : pairs.best_two());
        coloring.of_cell.push_back(cell);
    }
    return coloring;
}

}  // namespace afterglow
