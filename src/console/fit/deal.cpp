#include "console/fit/deal.hpp"

#include <cmath>

#include "console/fit/mixes.hpp"

namespace afterglow {
namespace {

class Dealer {
public:
    Dealer(const Goal& goal, const Coloring& coloring, const CellDither& dither)
        : goal_(goal),
          coloring_(coloring),
          dither_(dither),
          grid_(tiles_for(goal.size), goal.request.rules()),
          wide_(goal.request.machine->pixel_width) {
        if (dither.kind == Kind::diffusion)
            errors_.resize(size_t(goal.size.width + 4) * (goal.size.height + 1));
        if (dither.kind == Kind::pattern || dither.kind == Kind::gradients)
            thresholds_ = threshold_tile(dither.pattern);
    }

    std::vector<int> deal() {
        const auto [width, height] = goal_.size;
        std::vector<int> inks(goal_.size.area(), -1);
        for (int y = 0; y < height; ++y) {
            // Every other row runs backwards, which keeps diffusion from streaking.
            const int step = y % 2 == 0 ? wide_ : -wide_;
            for (int x = step > 0 ? 0 : width - wide_; x >= 0 && x < width; x += step) {
                if (!goal_.solid(x, y)) continue;
                const Choice& choice = coloring_.palettes[coloring_.of_cell[grid_.cell_at(x, y)]];
                const int ink = dither_.kind == Kind::none        ? nearest(goal_.at(x, y), choice)
                                : dither_.kind == Kind::diffusion ? diffused(x, y, step, choice)
                                                                  : patterned(x, y, choice);
                std::fill_n(&inks[size_t(y) * width + x], wide_, ink);
            }
        }
        return inks;
    }

private:
    using Kind = CellDither::Kind;

    [[nodiscard]] int nearest(Opponent point, const Choice& choice) const {
        return choice[goal_.nearest_entry(point, choice)];
    }

    /// The best pair; of a long sub-palette, the best that has the nearest ink in it.
    [[nodiscard]] int patterned(int x, int y, const Choice& choice) const {
        const Opponent point = goal_.at(x, y);
        const int own = nearest(point, choice);
        const Opponent slope = dither_.kind == Kind::gradients ? slope_at(x, y) : Opponent{};
        TwoInks best{distance_squared(point, goal_.ink_points[own])};
        std::pair inks{own, own};
        for (const int first : choice) {
            if (first != own && (choice.size() > 4 || dither_.kind == Kind::gradients)) continue;
            for (const int second : choice) {
                const Opponent from = goal_.ink_points[first];
                const Opponent to = goal_.ink_points[second];
                const TwoInks mix = mix_of(point, from, to, width_between(from, to, slope));
                if (mix.error < best.error)
                    std::tie(best, inks) = std::pair(mix, std::pair(first, second));
            }
        }
        // The lighter ink always takes the low thresholds, so the pattern runs on from cell to
        // cell.
        if (goal_.ink_points[inks.first].lightness > goal_.ink_points[inks.second].lightness) {
            std::swap(inks.first, inks.second);
            best.share = 1 - best.share;
        }
        const int threshold =
            thresholds_.at(x / wide_ % thresholds_.width(), y % thresholds_.height()).r;
        return best.share * 256 > static_cast<float>(threshold) + 0.25F ? inks.second : inks.first;
    }

    /// For gradients, as much as the slope covers in a band of some pixels.
    [[nodiscard]] float width_between(Opponent from, Opponent to, Opponent slope) const {
        if (dither_.kind != Kind::gradients) return dither_.strength;
        constexpr float band = 22;
        const Opponent span = to - from;
        return dither_.strength *
               std::min(band * std::abs(dot(slope, span)) / (dot(span, span) + 1e-6F), 1.0F);
    }

    /// From pixel to pixel, across or down, whichever is steeper. It is nothing at an edge or in a
    /// texture, where the two sides disagree.
    [[nodiscard]] Opponent slope_at(int x, int y) const {
        constexpr int reach = 3;
        constexpr float steepest = 0.025F;
        const Opponent own = goal_.at(x, y);
        const auto near = [&](int right, int down) {
            const int column = std::clamp(x + reach * right, 0, goal_.size.width - 1);
            const int row = std::clamp(y + reach * down, 0, goal_.size.height - 1);
            return goal_.solid(column, row) ? goal_.at(column, row) - own : Opponent{};
        };
        const Opponent across = (near(1, 0) - near(-1, 0)) * (0.5F / reach);
        const Opponent down = (near(0, 1) - near(0, -1)) * (0.5F / reach);
        const Opponent slope = dot(across, across) > dot(down, down) ? across : down;
        const auto length = [](Opponent of) { return std::sqrt(dot(of, of)); };
        const float bend =
            (length(near(1, 0) + near(-1, 0)) + length(near(0, 1) + near(0, -1))) / reach;
        return length(slope) < steepest && bend < 1.5F * length(slope) + 0.004F ? slope
                                                                                : Opponent{};
    }

    /// Floyd and Steinberg's. An error that a sub-palette cannot work off is cut short, or it would
    /// spill into the next cell.
    int diffused(int x, int y, int step, const Choice& choice) {
        constexpr float longest = 0.25F;
        const auto error_at = [&](int column, int row) -> Opponent& {
            return errors_[size_t(row) * (goal_.size.width + 4) + column + 2];
        };
        const Opponent carried = error_at(x, y);
        const Opponent wanted =
            goal_.at(x, y) +
            carried * (longest / std::max(std::sqrt(dot(carried, carried)), longest));
        const int ink = nearest(wanted, choice);
        const Opponent part = (wanted - goal_.ink_points[ink]) * (dither_.strength / 16);
        for (const auto& [right, below, weight] :
             {std::array{step, 0, 7}, {-step, 1, 3}, {0, 1, 5}, {step, 1, 1}})
            error_at(x + right, y + below) =
                error_at(x + right, y + below) + part * static_cast<float>(weight);
        return ink;
    }

    const Goal& goal_;
    const Coloring& coloring_;
    const CellDither& dither_;
    CellGrid grid_;
    int wide_;
    Image thresholds_;
    std::vector<Opponent> errors_;
};

}  // namespace

std::vector<int> deal_inks(const Goal& goal, const Coloring& coloring, const CellDither& dither) {
    return Dealer(goal, coloring, dither).deal();
}

}  // namespace afterglow
