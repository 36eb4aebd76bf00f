// What reading and writing an atlas share. Frames are numbered in the file's order.
#pragma once

#include <nlohmann/json.hpp>

#include "core/result.hpp"

namespace afterglow {

using AtlasJson = nlohmann::ordered_json;

/// In time that grows with its length, and within limits. An object keeps members of one name.
Result<AtlasJson> parse_atlas_json(std::string_view text);

/// At the end of an object or an array, without the search that would look for its name.
AtlasJson& append_member(AtlasJson& owner, std::string name, AtlasJson value);

/// Empty if it is no string.
inline std::string text_in(const AtlasJson& json) {
    return json.is_string() ? json.get<std::string>() : "";
}

/// Some tools quote their numbers.
inline std::optional<double> number_in(const AtlasJson& json) {
    return json.is_number() ? json.get<double>() : parse_number(trim(text_in(json)));
}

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

/// Calls `visit(name, entry)` for each frame of a hash or an array.
void visit_entries(auto& frames, auto visit) {
    for (auto entry = frames.begin(); entry != frames.end(); ++entry)
        visit(frames.is_object() ? entry.key() : text_in(member_of(*entry, "filename")), *entry);
}

}  // namespace afterglow
