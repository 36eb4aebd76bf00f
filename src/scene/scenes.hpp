// What each scene offers, and the list of them.
#pragma once

#include <array>

#include "scene/program.hpp"

namespace afterglow {

/// The programs that a scene's entry names, in that order.
using Programs = std::vector<SceneProgram>;

/// A gesture, and the moment at which it was made.
struct Steering {
    const Settings& settings;
    const Gesture& gesture;
    Size size;
    double time;
    double loop;
};

struct SceneEntry {
    std::string_view id;
    std::string_view programs;  ///< their names, with spaces between
    std::unique_ptr<Scene> (*make)(Programs programs);
    /// Numbers need not be within their ranges. Null if the scene takes no gestures.
    std::vector<Change> (*steer)(const Steering& steering) = nullptr;
    /// Null if all that the scene does repeats with the loop.
    std::optional<Span> (*action)(const Settings& settings) = nullptr;
};

template <class Kind>
std::unique_ptr<Scene> construct(Programs programs) {
    return std::make_unique<Kind>(std::move(programs));
}

/// Steers a scene with the parameters `yaw`, `tilt` and `distance`.
std::vector<Change> steer_orbit(const Steering& steering);

extern const SceneEntry garden_entry, lagoon_entry, spinner_entry, vault_entry;
inline constexpr std::array scene_entries = {&garden_entry, &lagoon_entry, &spinner_entry,
                                             &vault_entry};

}  // namespace afterglow
