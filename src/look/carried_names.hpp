// The names by which a link's `fx=` find its `def=`.
#pragma once

#include <string>
#include <vector>

#include "effect/definition.hpp"

namespace afterglow {

/// Each is named after its title. Of several with one title, the later get "-2", "-3"…
class CarriedNames {
public:
    struct Entry {
        std::string name;
        SharedDefinition effect;
    };

    /// Adds it unless it is there, and gives its name.
    std::string add(const SharedDefinition& effect);

    /// Null if there is none.
    [[nodiscard]] SharedDefinition find(std::string_view name) const;

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
};

}  // namespace afterglow
