#include "scene/scene.hpp"

#include <algorithm>
#include <cmath>

#include "scene/scenes.hpp"

namespace afterglow {
namespace {

const SceneEntry* find_entry(std::string_view id) {
    for (const SceneEntry* entry : scene_entries) {
        if (entry->id == id) return entry;
    }
    return nullptr;
}

}  // namespace

Result<std::unique_ptr<Scene>> make_scene(const Definition& definition) {
    const SceneEntry* entry = find_entry(definition.id);
    if (!entry) return fail(definition.path, ":1: scene/scenes.hpp does not list this scene");
    Programs programs;
    for (const std::string_view name : split(entry->programs, ' ')) {
        TRY(SceneProgram program, SceneProgram::link(name, definition));
        programs.push_back(std::move(program));
    }
    return entry->make(std::move(programs));
}

std::optional<Span> scene_action(const Settings& settings) {
    const SceneEntry* entry = find_entry(settings.definition->id);
    return entry && entry->action ? entry->action(settings) : std::nullopt;
}

std::vector<Change> steer(const Settings& settings, const Gesture& gesture, Size size, double time,
                          double loop) {
    const Definition& definition = *settings.definition;
    const SceneEntry* entry = find_entry(definition.id);
    if (!entry || !entry->steer) return {};
    std::vector<Change> changes = entry->steer({settings, gesture, size, time, loop});
    for (Change& change : changes) {
        const Param& param = definition.params[definition.find_param(change.param).value()];
        if (auto* number = std::get_if<double>(&change.value)) {
            // Four decimals are finer than a pixel, and keep the link short.
            *number = std::clamp(std::round(*number * 1e4) / 1e4, param.min, param.max);
        }
    }
    return changes;
}

std::vector<Change> steer_orbit(const Steering& steering) {
    const Settings& settings = steering.settings;
    const Gesture& gesture = steering.gesture;
    if (gesture.kind == Gesture::Kind::click) return {};
    if (gesture.kind == Gesture::Kind::zoom) {
        return {{"distance", settings.number("distance") / gesture.factor}};
    }
    return {{"yaw", std::remainder(settings.number("yaw") - 180 * gesture.dx, 360)},
            {"tilt", settings.number("tilt") + 90 * gesture.dy}};
}

}  // namespace afterglow
