#include "app/output/sharing.hpp"

#include "core/limits.hpp"
#include "effect/asset_name.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"

namespace afterglow {

size_t hiding_length(const Look& look) {
    size_t length = 0;
    for (size_t i = 0; i < look.effects.size(); ++i) {
        const Layer& effect = look.effects[i];
        if (!effect.off && !is_skipped(look, effect) && has_placed_region(effect)) length = i + 1;
    }
    return length;
}

bool Sharing::packs_second_pictures() const {
    return std::ranges::any_of(second_pictures, [](const auto& entry) { return !*entry.second; });
}

std::vector<AssetUse> private_pictures(const Look& look) {
    std::vector<AssetUse> uses = hashed_assets(look);
    std::erase_if(uses, [](const AssetUse& use) { return !use.param->is_private; });
    return uses;
}

Look with_second_pictures(Look look, const Sharing& sharing) {
    for (const AssetUse& use : private_pictures(look)) {
        const auto found = sharing.second_pictures.find(use.name);
        if (found == sharing.second_pictures.end() || !*found->second) continue;
        if (const Bytes file = (*found->second)->value_or(Bytes()); !file.empty())
            look.effects[use.layer - look.effects.data()][use.param->name] = {
                {inline_asset_name(file)}};
    }
    return look;
}

Look with_picture(Look look, const PackedPicture& picture) {
    look.picture = picture.name;
    look.picture_size = picture.size;
    look.picture_stretch = picture.stretch;
    if (picture.applied > 0) look.frame_padding = 0;
    const Layer* grid = picture.size ? grid_effect(look) : nullptr;
    for (Layer& effect : std::span(look.effects).first(picture.applied)) {
        // The picture has a moving region only where it starts.
        const bool goes_on = has_placed_region(effect) && moves({.effects = {effect}});
        if (&effect == grid || effect.off || goes_on) continue;
        effect.off = effect.is_in_picture = true;
        if (effect.definition->screen_pitch > 0) look.scale.reset();
    }
    return look;
}

ptrdiff_t room_in_link(Look look) {
    look.time = 3599.999;
    return ptrdiff_t{limits::link_bytes} - std::ssize(format_link(look));
}

}  // namespace afterglow
