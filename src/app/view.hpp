// Where the picture lies on the screen: zoom, pan and the before/after split. All in device pixels.
#pragma once

#include <optional>

#include "core/size.hpp"

namespace afterglow {

struct Point {
    double x = 0;
    double y = 0;
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Rect&) const = default;
    [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] Point center() const { return {x + width / 2, y + height / 2}; }
    /// Where a point lies in it, from 0 to 1 across and down.
    [[nodiscard]] Point fraction(Point point) const {
        return {(point.x - x) / width, (point.y - y) / height};
    }
};

class View {
public:
    /// Where the split lies, from 0 to 1 across the picture; the source shows to its left.
    std::optional<double> split;

    /// `margin` is kept free around a picture that is fitted.
    void arrange(Rect area, double margin, Size picture);

    void fit() { zoom_.reset(); }
    /// The picture's point under `anchor` stays where it is.
    void zoom_to(double zoom, Point anchor);
    /// To the next larger or smaller of the round zooms.
    void zoom_step(bool closer);
    void pan(Point by);

    [[nodiscard]] bool fitted() const { return !zoom_; }
    /// Device pixels for each pixel of the picture.
    [[nodiscard]] double zoom() const;
    [[nodiscard]] Rect area() const { return area_; }
    /// The picture's rectangle, on whole pixels. It may reach beyond the area.
    [[nodiscard]] Rect placement() const;

private:
    Rect area_;
    double margin_ = 0;
    Size picture_{1, 1};
    std::optional<double> zoom_;
    Point focus_{0.5, 0.5};  ///< the part of the picture at the area's centre
};

}  // namespace afterglow
