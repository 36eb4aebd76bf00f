#include "app/view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace afterglow {
namespace {

constexpr std::array<double, 17> round_zooms = {1.0 / 32, 1.0 / 16, 0.125, 0.25, 0.5, 1,  2,  3, 4,
                                                6,        8,        12,    16,   24,  32, 48, 64};

/// A fitted picture takes a whole zoom, with its even pixels, unless that is smaller than this.
constexpr double least_whole_share = 0.85;

}  // namespace

void View::arrange(Rect area, double margin, Size picture) {
    area_ = area;
    margin_ = margin;
    picture_ = picture;
}

double View::zoom() const {
    if (zoom_) return *zoom_;
    const double fits = std::min(std::max(1.0, area_.width - 2 * margin_) / picture_.width,
                                 std::max(1.0, area_.height - 2 * margin_) / picture_.height);
    return std::floor(fits) >= least_whole_share * fits ? std::floor(fits) : fits;
}

Rect View::placement() const {
    const double width = std::max(1.0, std::round(picture_.width * zoom()));
    const double height = std::max(1.0, std::round(picture_.height * zoom()));
    const Point focus = zoom_ ? focus_ : Point{0.5, 0.5};
    return {std::round(area_.center().x - focus.x * width),
            std::round(area_.center().y - focus.y * height), width, height};
}

void View::zoom_to(double zoom, Point anchor) {
    focus_ = placement().fraction(anchor);
    zoom_ = std::clamp(zoom, round_zooms.front(), round_zooms.back());
    pan({anchor.x - area_.center().x, anchor.y - area_.center().y});
}

void View::zoom_step(bool closer) {
    const double now = zoom();
    const auto next = closer ? std::ranges::upper_bound(round_zooms, now * 1.01)
                             : std::ranges::lower_bound(round_zooms, now / 1.01);
    if (next == (closer ? round_zooms.end() : round_zooms.begin())) return;
    zoom_to(closer ? *next : *(next - 1), area_.center());
}

void View::pan(Point by) {
    if (!zoom_) return;
    focus_ = {std::clamp(focus_.x - by.x / (picture_.width * *zoom_), 0.0, 1.0),
              std::clamp(focus_.y - by.y / (picture_.height * *zoom_), 0.0, 1.0)};
}

}  // namespace afterglow
