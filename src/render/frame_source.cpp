#include "render/frame_source.hpp"

#include "core/hash.hpp"
#include "look/spec.hpp"

namespace afterglow {
namespace {

class FootageSource final : public FrameSource {
public:
    FootageSource(Renderer& renderer, const Assets& assets)
        : renderer_(renderer), assets_(assets) {}

    Result<bool> frame_at(double time, Surface& into, Wait& wait) override {
        const FuturePicture future = renderer_.tables().source(assets_, time);
        AWAIT(wait.until(future));
        into = surface_of(renderer_.fitted(picture_in(future)));
        return true;
    }

private:
    Renderer& renderer_;
    const Assets& assets_;
};

class SceneSource final : public FrameSource {
public:
    SceneSource(Renderer& renderer, const Look& look, const Assets& assets)
        : renderer_(renderer), look_(look), assets_(assets) {}

    Result<bool> frame_at(double time, Surface& into, Wait& wait) override {
        const Definition& definition = *look_.scene->definition;
        const Settings settings = evaluate(*look_.scene, phase_of(look_, time));
        Signature signature;
        signature.add(definition.hash).add(format_spec(*look_.scene)).add(format_size(look_.size));
        signature.add(time).add(look_.loop_length()).add(look_.seed);

        std::map<std::string_view, Picture> pictures;
        for (const Param& param : definition.params) {
            if (!param.is_asset()) continue;
            const auto future =
                renderer_.tables().picture(param, settings.text(param.name), assets_, time);
            AWAIT(wait.until(future));
            signature.add((pictures[param.name] = renderer_.fitted(picture_in(future))).id);
        }
        if (into.signature == signature.value()) return true;

        if (!renderer_.is_linked(definition)) return false;
        TRY(Scene* const scene, renderer_.scene(definition));
        for (const auto& [name, picture] : pictures) renderer_.texture(picture);
        const auto texture_of = [&](std::string_view param) {
            return pictures[param] ? &renderer_.texture(pictures[param]) : nullptr;
        };
        glDisable(GL_DITHER);
        passes_ += scene->draw({settings, time, look_.loop_length(), look_.seed, texture_of},
                               into.prepare(look_.size));
        into.signature = signature.value();
        return true;
    }

    [[nodiscard]] int passes_drawn() const override { return passes_; }

private:
    Renderer& renderer_;
    const Look& look_;
    const Assets& assets_;
    int passes_ = 0;
};

}  // namespace

std::unique_ptr<FrameSource> make_frame_source(Renderer& renderer, const Look& look,
                                               const Assets& assets) {
    if (look.scene) return std::make_unique<SceneSource>(renderer, look, assets);
    return std::make_unique<FootageSource>(renderer, assets);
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
