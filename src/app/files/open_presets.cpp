#include "app/files/open_presets.hpp"

#include <algorithm>

#include "look/spec.hpp"

namespace afterglow {
namespace {

SharedDefinition without_preset() {
    return usual_layer(Role::preset, builtin_catalogue()).value().definition;
}

}  // namespace

SharedDefinition OpenPresets::add(const std::string& file, Preset preset) {
    std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
    SharedDefinition definition = with_preset(*without_preset(), file, std::move(preset));
    known_[file] = definition;
    return definition;
}

SharedDefinition OpenPresets::find(const std::string& file) const {
    if (file == no_picture) return without_preset();
    const auto known = known_.find(file);
    return known == known_.end() ? nullptr : known->second.lock();
}

bool OpenPresets::has_news() const {
    return std::ranges::any_of(coming_,
                               [](const auto& entry) { return entry.second->has_value(); });
}

Look OpenPresets::settle(Look look, std::vector<std::string>& faults) {
    std::map<std::string, Future<Preset>> still_coming;
    for (Layer& effect : look.effects) {
        if (!effect.awaited_preset()) continue;
        const std::string file = *effect.awaited_preset();
        SharedDefinition definition = find(file);
        if (!definition && !effect.off) {
            Future<Preset>& future = coming_[file];
            if (!future) {
                future = pending<Preset>();
                store_.open_preset(file,
                                   filler(future, [](Preset&& read) { return std::move(read); }));
            }
            if (!*future) {
                still_coming[file] = future;
            } else if (**future) {
                definition = add(file, std::move(***future));
            } else {
                effect.off = true;
                faults.push_back(
                    concat("The look's RetroArch preset was bypassed: ", (*future)->error().message,
                           ". A link does not hold a preset's files; open ", awaited_name(effect),
                           ", and it takes the look's settings."));
            }
        }
        if (definition) effect = redefine(effect, definition, faults);
    }
    coming_ = std::move(still_coming);
    return look;
}

}  // namespace afterglow
