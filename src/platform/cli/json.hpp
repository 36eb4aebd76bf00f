// What --json prints.
#pragma once

#include <nlohmann/json.hpp>

namespace afterglow {

using Json = nlohmann::json;

/// Text from users may be broken UTF-8, which is replaced.
inline std::string to_text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace afterglow
