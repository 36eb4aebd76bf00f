// A parameter as the gallery and the plain controls know it.
#pragma once

#include "effect/param.hpp"
#include "platform/js/records.hpp"

namespace afterglow {

inline auto describe_param(const Param& param) {
    using js::field;
    const auto choice = [](std::string_view id, const std::string& title) {
        return js::object(field<"id">(id), field<"title">(title));
    };
    std::vector<decltype(choice("", ""))> choices;
    choices.reserve(param.choices.size() + 1);
    for (const std::string& id : param.choices) choices.push_back(choice(id, label_of(id)));
    if (!param.auto_count.empty()) choices.push_back(choice(auto_palette, "From the picture"));
    return js::object(field<"name">(param.name), field<"label">(label_of(param)),
                      field<"type">(param.type), field<"min">(param.min), field<"max">(param.max),
                      field<"step">(param.step), field<"choices">(choices),
                      field<"range">(describe_range(param)), field<"help">(param.help),
                      field<"heading">(param.heading), field<"isPrivate">(param.is_private));
}

}  // namespace afterglow
