#include "scene/scene.hpp"

namespace afterglow {

Result<std::unique_ptr<Scene>> make_scene(const Definition& definition, const Module&) {
    return fail(definition.path, ":1: no scene of this name is built in");
}

std::vector<Change> steer(const Settings&, const Gesture&, Size, double, double) { return {}; }

}  // namespace afterglow
