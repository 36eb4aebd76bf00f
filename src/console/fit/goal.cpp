#include "console/fit/goal.hpp"

#include "image/blend.hpp"

namespace afterglow {

Goal::Goal(const Image& image, const ConsoleRequest& asked, bool to_mix)
    : request(asked),
      mixes(to_mix),
      size(image.size()),
      inks(master_inks(*asked.machine, asked.custom)),
      ink_points(points_of_inks()),
      search_(ink_points) {
    for (const Color color : image.pixels()) {
        solid_.push_back(!request.frame || is_solid(color));
        pixels_.push_back(point_of(request.frame ? color : over(color, Color{})));
    }
    for (size_t i = 0; request.machine->pixel_width == 2 && i < pixels_.size(); i += 2)
        pixels_[i] = pixels_[i + 1] = (pixels_[i] + pixels_[i + 1]) * 0.5F;
}

Opponent Goal::point_of(Color color) const {
    if (request.machine->has_shades) return {static_cast<float>(luma(color)) / 255};
    if (!mixes) return to_oklab(color);
    constexpr float hue_weight = 1.2F;
    const auto [y, red, blue] = to_luma_chroma(color, Light::srgb);
    return {y, hue_weight * red, hue_weight * blue};
}

std::vector<Opponent> Goal::points_of_inks() const {
    const int darkest = request.machine->background.colors - 1;
    std::vector<Opponent> points;
    for (const Ink& ink : inks) {
        // The shades stand for black to white, whatever they look like.
        const bool is_shade = request.machine->has_shades;
        points.push_back(is_shade ? Opponent{static_cast<float>(darkest - ink.number) / darkest}
                                  : point_of(ink.color));
    }
    return points;
}

std::vector<std::vector<Opponent>> Goal::cells() const {
    const CellGrid grid(tiles_for(size), request.rules());
    std::vector<std::vector<Opponent>> all(grid.count());
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; x += request.machine->pixel_width) {
            if (solid(x, y)) all[grid.cell_at(x, y)].push_back(at(x, y));
        }
    }
    return all;
}

}  // namespace afterglow
