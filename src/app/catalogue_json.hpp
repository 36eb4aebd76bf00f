// The catalogue as JSON: what `afterglow effects --json` prints, and what the page is built from.
#pragma once

#include <string>

#include "effect/catalogue.hpp"

namespace afterglow {

std::string catalogue_json(const Catalogue& catalogue);

}  // namespace afterglow
