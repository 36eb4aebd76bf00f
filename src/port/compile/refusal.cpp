#include "port/compile/refusal.hpp"

#include <algorithm>

namespace afterglow::port {

Result<> refuse_if(bool (*faulty)(const Settings&), const Settings& settings,
                   std::string_view cause, std::string_view remedy) {
    if (!faulty(settings)) return {};
    // Of the dithers that a shader can do, blue noise looks most like error diffusion.
    constexpr std::string_view nearest = "blue-noise";
    const Definition& effect = *settings.definition;
    for (size_t i = 0; i < effect.params.size(); ++i) {
        const Param& param = effect.params[i];
        if (param.type != Type::choice) continue;
        std::vector<std::string> choices = param.choices;
        if (std::ranges::count(choices, nearest) > 0) choices.emplace(choices.begin(), nearest);
        for (const std::string& choice : choices) {
            Settings changed = settings;
            changed.values[i] = choice;
            if (faulty(changed)) continue;
            return fail(effect.id, " with ", param.name, ':', format_value(settings.values[i]), ' ',
                        cause, "; use ", param.name, ':', choice, " instead");
        }
    }
    return fail(effect.id, ' ', cause, "; ", remedy);
}

}  // namespace afterglow::port
