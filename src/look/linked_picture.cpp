#include "look/linked_picture.hpp"

#include <algorithm>

#include "effect/asset_name.hpp"
#include "image/resample.hpp"
#include "look/link.hpp"

namespace afterglow {

const Layer* grid_effect(const Look& look) {
    const auto layers = active_layers(look);
    if (layers.empty() || look.sheet || look.output || look.frame_padding > 0) return nullptr;
    const Layer& first = *layers[0];
    const GridRule* rule = first.definition->grid;
    const bool still =
        std::ranges::all_of(first.tracks, [](auto& keys) { return keys.size() == 1; });
    return rule && !rule->reframes && still && !mixes(first) ? &first : nullptr;
}

Look without_picture(Look look) {
    look.picture.clear();
    look.picture_size = look.picture_stretch = std::nullopt;
    return look;
}

Look without_private_pictures(Look look) {
    for (Layer& effect : look.effects) {
        for (size_t i = 0; i < effect.tracks.size(); ++i) {
            const Param& param = effect.definition->params[i];
            Value& value = effect.tracks[i][0].value;
            if (param.is_private && is_hashed_asset(format_value(value))) value = param.initial;
        }
    }
    return look;
}

Look on_another_picture(Look look) {
    for (Layer& effect : look.effects) {
        if (std::exchange(effect.is_in_picture, false)) effect.off = false;
    }
    return look;
}

std::string picture_link(const Look& look) {
    Look alone{.picture = look.picture,
               .picture_size = look.picture_size,
               .picture_stretch = look.picture_stretch};
    if (const Layer* effect = grid_effect(look); effect && look.picture_size)
        alone.effects = {*effect};
    return format_link(alone);
}

Result<Image> restore_picture(const Look& look, Image decoded) {
    if (look.picture_stretch) return resample_smooth(decoded, *look.picture_stretch);
    if (!look.picture_size) return decoded;
    const Layer* effect = grid_effect(look);
    const Size size = *look.picture_size;
    const Mapping mapping =
        effect ? effect->definition->grid->map(size, evaluate(*effect, 0)) : Mapping{};
    if (mapping.size != decoded.size()) {
        return fail("it was made for another pixelate; use the link as it was sent");
    }
    Image picture(size);
    for (int y = 0; y < size.height; ++y) {
        const int row = mapping.y.cell_of(y);
        if (y > 0 && row == mapping.y.cell_of(y - 1)) {
            std::ranges::copy(picture.row(y - 1), picture.row(y).begin());
            continue;
        }
        for (int x = 0; x < size.width; ++x)
            picture.at(x, y) = decoded.at(mapping.x.cell_of(x), row);
    }
    return picture;
}

}  // namespace afterglow
