// What reading and writing an atlas share. Frames are numbered in the file's order.
#pragma once

#include <nlohmann/json.hpp>

namespace afterglow {

using AtlasJson = nlohmann::ordered_json;

/// Null if there is no such member, or `json` is no object.
inline const AtlasJson& member_of(const AtlasJson& json, std::string_view name) {
    static const AtlasJson none;
    const auto found = json.find(name);
    return found == json.end() ? none : *found;
}

/// Phaser's form keeps the frames, the size and the picture's name in a list of textures.
inline bool lists_textures(const AtlasJson& root) {
    const AtlasJson& textures = member_of(root, "textures");
    return textures.is_array() && !textures.empty();
}

}  // namespace afterglow
