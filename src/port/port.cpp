// Which looks can go to a target, and what is rendered for it.

#include "port/port.hpp"
#include <algorithm>
#include <ranges>
#include "effect/asset_name.hpp"
#include "image/blend.hpp"
#include "look/linked_picture.hpp"
#include "port/targets/targets.hpp"

namespace afterglow {
namespace {

constexpr std::array all_targets = column(port::target_rows, &port::TargetRow::target);

/// The reference's source takes the place of the user's picture, so that needs a name of its own.
void rename_opened_picture(Look& look, Assets& assets, const Picture& picture) {
    const std::string name = hashed_asset_name(bytes_of(opened_picture));
    for (std::string* value : asset_names(look)) {
        if (*value != opened_picture) continue;
        *value = name;
        assets.files[name] = picture;
    }
}

}  // namespace

std::span<const PortTarget* const> port_targets() { return all_targets; }

Result<const PortTarget*> find_port_target(std::string_view id) {
    const auto found = std::ranges::find(all_targets, id, &PortTarget::id);
    if (found != all_targets.end()) return *found;
    if (id.starts_with("three") || id.starts_with("pixi"))
        return fail(quote(id), " is not a target; use webgl, which has three.js and PixiJS in it");
    return fail(quote(id), " is not a target; use ",
                join(all_targets | std::views::transform(&PortTarget::id), ", "));
}

Look switched_on(const PortTarget& target, Look look) {
    if (target.basis != PortTarget::shaders) return look;
    for (Layer& effect : look.effects) effect.off = effect.off && !target.check_effect(effect);
    return look;
}

std::vector<std::string> left_out_of_port(const PortTarget& target, const Look& look) {
    std::vector<std::string> sentences;
    for (const Layer& effect : look.effects) {
        if (!effect.off || target.basis != PortTarget::shaders) continue;
        if (const Result<> fits = target.check_effect(effect); !fits) {
            sentences.push_back(concat(
                effect.definition->title,
                " is off, and the port leaves it out: ", split(fits.error().message, ';')[0]));
        }
    }
    return sentences;
}

Result<> check_port(const PortTarget& target, const Look& look) {
    if (target.check_look) return target.check_look(look);
    if (std::ranges::all_of(switched_on(target, look).effects, &Layer::off))
        return fail("this look has no effects to port; add one");
    for (const Layer& effect : look.effects) {
        if (!effect.off && !is_skipped(look, effect)) RETURN_IF_FAILED(target.check_effect(effect));
    }
    return {};
}

PortReference port_reference(const PortTarget& target, Look look, Assets assets, Image picture) {
    if (target.basis == PortTarget::picture)
        return {without_picture(std::move(look)), std::move(assets)};
    // A game draws one frame at a time, at a size of its own.
    look.sheet.reset();
    look.output.reset();
    look.frame_padding = 0;
    look.shown_bounds.clear();
    look.scene.reset();
    Picture input = make_picture(without_hidden(std::move(picture)));
    rename_opened_picture(look, assets, input);
    if (target.basis == PortTarget::lattice) {
        input = make_picture(port::cube_lattice());
        look.scale.reset();
    }
    return {without_picture(std::move(look)), {std::move(input), std::move(assets.files)}};
}

}  // namespace afterglow
