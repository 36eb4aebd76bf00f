#include "app/editing/region.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "effect/mixing.hpp"

namespace afterglow {
namespace {

constexpr double degree = std::numbers::pi / 180;

}  // namespace

std::optional<size_t> find_mixing_in_use(const Settings& effect, std::string_view name) {
    const auto param = find_borrowed(*effect.definition, name);
    return param && effect.meets(effect.definition->params[*param].when) ? param : std::nullopt;
}

std::optional<RegionShape> RegionShape::of(const Plan& plan, size_t effect,
                                           const Settings& settings) {
    const auto grid = plan.mixing_grid(effect);
    if (!grid || !find_mixing_in_use(settings, "region-x")) return {};
    return RegionShape(mixing_of(settings), *grid);
}

RegionShape::RegionShape(Settings mixing, const PlacedGrid& grid)
    : mixing_(std::move(mixing)),
      grid_(grid),
      center_{mixing_.number("region-x") * grid.size.width,
              mixing_.number("region-y") * grid.size.height},
      axis_{std::cos(mixing_.number("region-angle") * degree),
            std::sin(mixing_.number("region-angle") * degree)} {}

Point RegionShape::place_of(double across, double down) const {
    return {grid_.corner[0] + grid_.cell[0] * (center_.x + across * axis_.x - down * axis_.y),
            grid_.corner[1] + grid_.cell[1] * (center_.y + across * axis_.y + down * axis_.x)};
}

Point RegionShape::units() const {
    const auto [width, height] = grid_.size;
    if (is_gradient()) return {std::abs(axis_.x) * width + std::abs(axis_.y) * height, 0};
    return {double(width), double(height)};
}

Point RegionShape::radius() const {
    return {units().x * mixing_.number(is_gradient() ? "region-length" : "region-width") / 2,
            units().y * mixing_.number("region-height") / 2};
}

std::vector<std::vector<Point>> RegionShape::outline() const {
    const auto [across, down] = radius();
    if (is_gradient()) {
        const double reach = std::min(grid_.size.width, grid_.size.height) / 4.0;
        return {{place_of(-across, -reach), place_of(-across, reach)},
                {place_of(across, -reach), place_of(across, reach)},
                {place_of(-across, 0), place_of(across, 0)}};
    }
    if (mixing_.text("region") == "box") {
        return {{place_of(-across, -down), place_of(across, -down), place_of(across, down),
                 place_of(-across, down), place_of(-across, -down)}};
    }
    std::vector<Point> ring;
    for (int angle = 0; angle <= 360; angle += 4) {
        ring.push_back(
            place_of(across * std::cos(angle * degree), down * std::sin(angle * degree)));
    }
    return {ring};
}

std::vector<RegionShape::Handle> RegionShape::handles(double stalk) const {
    const auto [across, down] = radius();
    const Point least{stalk / grid_.cell[0], stalk / grid_.cell[1]};
    const Point above = place_of(0, -down - least.y);
    std::vector<Handle> all = {
        {Grip::center, place_of(0, 0), place_of(0, 0)},
        {Grip::across, place_of(std::max(across, least.x), 0), place_of(across, 0)},
        {Grip::turn, above, above}};
    if (!is_gradient())
        all.push_back({Grip::down, place_of(0, std::max(down, least.y)), place_of(0, down)});
    return all;
}

std::vector<Change> RegionShape::drag(Grip grip, Point to) const {
    const auto change = [this](const char* name, double value, double parts = 1000) {
        const Param& param = mixing_.definition->params[*mixing_.definition->find_param(name)];
        return Change{name, std::clamp(std::round(value * parts) / parts, param.min, param.max)};
    };
    const Point cell{(to.x - grid_.corner[0]) / grid_.cell[0],
                     (to.y - grid_.corner[1]) / grid_.cell[1]};
    const Point away{cell.x - center_.x, cell.y - center_.y};
    if (grip == Grip::center) {
        return {change("region-x", cell.x / grid_.size.width),
                change("region-y", cell.y / grid_.size.height)};
    }
    if (grip == Grip::turn)
        return {change("region-angle", std::atan2(away.x, -away.y) / degree, 1)};
    if (grip == Grip::down)
        return {change("region-height", 2 * (away.y * axis_.x - away.x * axis_.y) / units().y)};
    return {change(is_gradient() ? "region-length" : "region-width",
                   2 * (away.x * axis_.x + away.y * axis_.y) / units().x)};
}

}  // namespace afterglow
