#include "port/refusal.hpp"

#include <algorithm>

namespace afterglow::port {
namespace {

/// One choice that, set otherwise, cures the fault.
struct Cure {
    std::string from;  ///< as NAME:VALUE
    std::string to;
};

std::optional<Cure> find_cure(const Settings& settings, bool (*faulty)(const Settings&)) {
    // Of the dithers that a shader can do, blue noise looks most like error diffusion.
    constexpr std::string_view nearest = "blue-noise";
    const auto& params = settings.definition->params;
    for (size_t i = 0; i < params.size(); ++i) {
        if (params[i].type != Type::choice) continue;
        std::vector<std::string> choices = params[i].choices;
        if (std::ranges::count(choices, nearest) > 0) choices.emplace(choices.begin(), nearest);
        for (const std::string& choice : choices) {
            Settings changed = settings;
            changed.values[i] = choice;
            if (faulty(changed)) continue;
            return Cure{concat(params[i].name, ':', format_value(settings.values[i])),
                        concat(params[i].name, ':', choice)};
        }
    }
    return {};
}

}  // namespace

Result<> refuse_if(bool (*faulty)(const Settings&), const Settings& settings,
                   std::string_view cause, std::string_view remedy) {
    if (!faulty(settings)) return {};
    const std::string& id = settings.definition->id;
    const auto cure = find_cure(settings, faulty);
    if (cure) return fail(id, " with ", cure->from, ' ', cause, "; use ", cure->to, " instead");
    return fail(id, ' ', cause, "; ", remedy);
}

}  // namespace afterglow::port
