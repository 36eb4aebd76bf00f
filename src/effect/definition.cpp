#include "effect/definition.hpp"

#include <algorithm>

namespace afterglow {

std::string_view name_of(Role role) {
    constexpr std::array names = {"blocks", "console", "dither",     "fade",    "lut",
                                  "main",   "palette", "pick",       "prepare", "preset",
                                  "swap",   "text",    "transition", "unscale"};
    return names.at(static_cast<size_t>(role));
}

std::optional<size_t> Definition::find_param(std::string_view name) const {
    const auto found = std::ranges::find(params, name, &Param::name);
    if (found == params.end()) return {};
    return found - params.begin();
}

const RoleUse* Definition::role(Role role) const {
    const auto found = std::ranges::find(roles, role, &RoleUse::role);
    return found == roles.end() ? nullptr : &*found;
}

const Value& Settings::operator[](std::string_view name) const {
    return values[definition->find_param(name).value()];
}

double Settings::number(std::string_view name) const { return std::get<double>((*this)[name]); }
int Settings::integer(std::string_view name) const { return static_cast<int>(number(name)); }
Color Settings::color(std::string_view name) const { return std::get<Color>((*this)[name]); }

const std::string& Settings::text(std::string_view name) const {
    return std::get<std::string>((*this)[name]);
}

bool Settings::meets(const When& when) const {
    return std::ranges::all_of(when, [this](const Condition& condition) {
        const Value& own = values[condition.param];
        const auto matches = [&](const Value& named) {
            return definition->params[condition.param].type == Type::text
                       ? format_value(own).find(format_value(named)) != std::string::npos
                       : own == named;
        };
        return std::ranges::any_of(condition.values, matches) != condition.negated;
    });
}

std::vector<const Stage*> Settings::stages() const {
    std::vector<const Stage*> running;
    for (const Stage& stage : definition->stages) {
        if (meets(stage.when)) running.push_back(&stage);
    }
    return running;
}

Settings default_settings(const SharedDefinition& definition) {
    Settings settings{definition};
    for (const Param& param : definition->params) settings.values.push_back(param.initial);
    return settings;
}

}  // namespace afterglow
