#include "scene/scene.hpp"

#include <algorithm>
#include <cmath>

#include "scene/scenes.hpp"
#include "scene/shader_text.hpp"

namespace afterglow {
namespace {

const SceneEntry* find_entry(std::string_view id) {
    for (const SceneEntry* entry : scene_entries) {
        if (entry->id == id) return entry;
    }
    return nullptr;
}

/// `vec4 NAME_vertex()` and `vec4 NAME_fragment()`, each with all that it needs.
std::array<ShaderText, 2> shaders_named(std::string_view name, const Definition& definition) {
    return {scene_shader(concat(name, "_vertex"), definition),
            scene_shader(concat(name, "_fragment"), definition)};
}

}  // namespace

Result<BuiltScene> start_scene(const Definition& definition) {
    const SceneEntry* entry = find_entry(definition.id);
    if (!entry) return fail(definition.path, ":1: scene/scenes.hpp does not list this scene");
    BuiltScene built;
    for (const std::string_view name : split(entry->programs, ' ')) {
        const auto [vertex, fragment] = shaders_named(name, definition);
        built.programs.push_back(std::make_shared<gl::Program>(vertex.text(), fragment.text()));
    }
    glFlush();
    built.scene = entry->make({built.programs.begin(), built.programs.end()});
    return built;
}

Result<> check_programs(const Definition& definition, const BuiltScene& built) {
    for (size_t i = 0; i < built.programs.size(); ++i) {
        const Result<> linked = built.programs[i]->check();
        if (linked) continue;
        const auto [vertex, fragment] =
            shaders_named(split(find_entry(definition.id)->programs, ' ')[i], definition);
        // The log does not say which shader it is about, so try the first with a blank second.
        const bool vertex_is_fine =
            gl::Program(vertex.text(), "#version 300 es\nvoid main() {}").check().has_value();
        const std::string message =
            (vertex_is_fine ? fragment : vertex).explain(linked.error().message);
        return message.find(".glsl:") != message.npos ? fail(message)
                                                      : fail(definition.path, ":1: ", message);
    }
    return {};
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
