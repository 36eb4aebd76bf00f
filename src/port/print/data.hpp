// A recipe as data, for the player in web/player. Its recipe.d.ts explains each member.
#pragma once

#include <nlohmann/json.hpp>

#include "port/compile/recipe.hpp"

namespace afterglow::port {

using Json = nlohmann::ordered_json;

/// Its `shader`s and its `tables` are names.
Json recipe_data(const Recipe& recipe);

/// With a line for each member, each value and each pass.
std::string spread_out(const Json& data);

}  // namespace afterglow::port
