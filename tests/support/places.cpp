#include "support/places.hpp"

#include "core/text.hpp"

namespace afterglow {

std::filesystem::path tests_folder() { return AFTERGLOW_TESTS; }

std::string built_program(std::string_view name) {
    return concat('\'', replace_all(AFTERGLOW_BUILD, "'", "'\\''"), '/', name, '\'');
}

}  // namespace afterglow
