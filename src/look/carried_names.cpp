#include "look/carried_names.hpp"

#include <algorithm>

#include "effect/carried.hpp"

namespace afterglow {

std::string CarriedNames::add(const SharedDefinition& effect) {
    for (const auto& [name, known] : entries_) {
        if (known->source == effect->source) return name;
    }
    const std::string stem = carried_id(effect->title);
    std::string name = stem;
    for (int count = 2; find(name); ++count) name = concat(stem, '-', count);
    entries_.push_back({name, effect});
    return name;
}

SharedDefinition CarriedNames::find(std::string_view name) const {
    const auto found = std::ranges::find(entries_, name, &Entry::name);
    return found == entries_.end() ? nullptr : found->effect;
}

}  // namespace afterglow
