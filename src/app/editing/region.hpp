// An effect's region as something to take hold of on the picture. Places are the result's pixels.
#pragma once

#include "app/view.hpp"
#include "plan/plan.hpp"
#include "scene/scene.hpp"

namespace afterglow {

/// As find_borrowed(), but only if that parameter applies with these settings.
std::optional<size_t> find_mixing_in_use(const Settings& effect, std::string_view name);

/// An ellipse, a box or a gradient.
class RegionShape {
public:
    enum class Grip { center, across, down, turn };

    struct Handle {
        Grip grip;
        Point place;
        /// The point of the shape that it moves.
        Point held;
    };

    /// Nothing if that effect of the plan's stack has no such region.
    static std::optional<RegionShape> of(const Plan& plan, size_t effect, const Settings& settings);

    /// Lines to draw, each through its points.
    [[nodiscard]] std::vector<std::vector<Point>> outline() const;

    /// The one for turning stands off the shape by `stalk`, and the others off its centre by as
    /// much.
    [[nodiscard]] std::vector<Handle> handles(double stalk) const;

    /// The values that bring a handle to a place, as far as their ranges allow.
    [[nodiscard]] std::vector<Change> drag(Grip grip, Point to) const;

private:
    RegionShape(Settings mixing, const PlacedGrid& grid);

    /// From cells along the shape's own axes.
    [[nodiscard]] Point place_of(double across, double down) const;
    [[nodiscard]] bool is_gradient() const { return mixing_.text("region") == "gradient"; }
    /// In cells: what a length or a width of 1, and a height of 1, stand for.
    [[nodiscard]] Point units() const;
    [[nodiscard]] Point radius() const;

    Settings mixing_;
    PlacedGrid grid_;
    Point center_;  ///< in cells
    Point axis_;
};

}  // namespace afterglow
