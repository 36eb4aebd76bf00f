#include "effect/mixing.hpp"

#include "core/hash.hpp"

namespace afterglow {

SharedDefinition with_mixing(Definition effect, const SharedDefinition& mixing) {
    for (Param param : mixing->params) {
        bool usable = !effect.find_param(param.name);
        for (Condition& condition : param.when) {
            const auto place = find_borrowed(effect, mixing->params[condition.param].name);
            usable = usable && place;
            condition.param = place.value_or(0);
        }
        if (!usable) continue;
        effect.params.push_back(std::move(param));
        ++effect.borrowed;
    }
    effect.mixing = mixing;
    effect.hash = Signature().add(effect.hash).add(mixing->hash).value();
    return std::make_shared<const Definition>(std::move(effect));
}

std::optional<size_t> find_borrowed(const Definition& effect, std::string_view name) {
    const auto index = effect.find_param(name);
    return index >= effect.own_params().size() ? index : std::nullopt;
}

Settings mixing_of(const Settings& effect) {
    Settings mixing = default_settings(effect.definition->mixing);
    for (size_t i = 0; i < mixing.values.size(); ++i) {
        if (const auto place = find_borrowed(*effect.definition, mixing.definition->params[i].name))
            mixing.values[i] = effect.values[*place];
    }
    return mixing;
}

}  // namespace afterglow
