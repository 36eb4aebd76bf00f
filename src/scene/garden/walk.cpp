#include "scene/garden/walk.hpp"

#include <cmath>

namespace afterglow {

Pose gardener_pose(const Settings& settings, double time) {
    const double speed = settings.number("speed");
    if (settings.integer("walk") == 0) {
        const double walked = std::fmod(speed * time, lap_length);
        const vec2 out = circle(static_cast<float>(walked / lap_length) + 0.3F);
        return {fountain_center + out * lap_radius, {-out.y, out.x}, walked};
    }
    const vec2 from(settings.number("from-x"), settings.number("from-y"));
    const vec2 to(settings.number("to-x"), settings.number("to-y"));
    const float length = glm::distance(from, to);
    const vec2 facing = length > 0 ? (to - from) / length : vec2(0, -1);
    const double walked = std::max(speed * (time - settings.number("start")), 0.0);
    if (walked >= length) return {to, facing};
    return {from + facing * static_cast<float>(walked), facing, walked};
}

std::optional<Span> walk_span(const Settings& settings) {
    if (settings.integer("walk") == 0) return {};
    const double length = std::hypot(settings.number("to-x") - settings.number("from-x"),
                                     settings.number("to-y") - settings.number("from-y"));
    const double start = settings.number("start");
    return Span{start, start + length / settings.number("speed")};
}

vec2 garden_view(Size size) {
    const vec2 pixels(size.width, size.height);
    const vec2 zoom = pixels / garden_size;
    return pixels / glm::max(zoom.x, zoom.y);
}

}  // namespace afterglow
