#include "render/frame_source.hpp"

#include "core/hash.hpp"
#include "look/spec.hpp"

namespace afterglow {

Result<bool> source_frame(Renderer& renderer, const Look& look, const Assets& assets, double time,
                          Surface& into, Wait& wait, int& passes) {
    if (!look.scene) {
        const FuturePicture future = renderer.tables().source(assets, time);
        AWAIT(wait.until(future));
        into = surface_of(renderer.fitted(picture_in(future)));
        return true;
    }
    const Definition& definition = *look.scene->definition;
    const Settings settings = evaluate(*look.scene, phase_of(look, time));
    Signature signature;
    signature.add(definition.hash).add(format_spec(*look.scene)).add(format_size(look.size));
    signature.add(time).add(look.loop_length()).add(look.seed);

    std::map<std::string_view, Picture> pictures;
    for (const Param& param : definition.params) {
        if (!param.is_asset()) continue;
        const auto future =
            renderer.tables().picture(param, settings.text(param.name), assets, time);
        AWAIT(wait.until(future));
        signature.add((pictures[param.name] = renderer.fitted(picture_in(future))).id);
    }
    if (into.signature == signature.value()) return true;

    if (!renderer.is_linked(definition)) return false;
    TRY(Scene* const scene, renderer.scene(definition));
    for (const auto& [name, picture] : pictures) renderer.texture(picture);
    const auto texture_of = [&](std::string_view param) {
        return pictures[param] ? &renderer.texture(pictures[param]) : nullptr;
    };
    glDisable(GL_DITHER);
    passes += scene->draw({settings, time, texture_of}, into.prepare(look.size));
    into.signature = signature.value();
    return true;
}

SourceFacts source_facts(const Fitted& fitted) {
    const Look& look = fitted.look;
    const Footage& footage = fitted.assets.source;
    if (look.scene) return {.size = look.size, .action = scene_action(evaluate(*look.scene, 0))};
    return {.size = fitted.source_size,
            .motion = footage.motion(),
            .sheet = footage.sheet(),
            .has_sound = footage.soundtrack() != nullptr,
            .frames = {footage.frames_in_use().begin(), footage.frames_in_use().end()}};
}

}  // namespace afterglow
