// The XML of Starling and Sparrow, to and from the JSON that says the same. What JSON has no word
// for is kept under "xml", in `meta` and in each frame.
#pragma once

#include "sheet/atlas_json.hpp"

namespace afterglow {

Result<AtlasJson> atlas_from_xml(std::string_view xml);

/// Whether atlas_from_xml() made it.
inline bool came_from_xml(const AtlasJson& root) {
    return member_of(member_of(root, "meta"), "xml").is_object();
}

std::string atlas_as_xml(const AtlasJson& root);

}  // namespace afterglow
