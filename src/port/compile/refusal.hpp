// Saying why an effect cannot go somewhere, and which of its choices could.
#pragma once

#include "look/look.hpp"

namespace afterglow::port {

/// `cause` follows the effect's id. `remedy` is for when no one choice cures the fault.
Result<> refuse_if(bool (*faulty)(const Settings&), const Settings& settings,
                   std::string_view cause, std::string_view remedy);

}  // namespace afterglow::port
