#include "render/renderer.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "render/relay.hpp"

namespace afterglow {
namespace {

/// Enough for the gallery and the longest stack.
constexpr size_t most_programs = 192;

}  // namespace

Result<std::shared_ptr<const CompiledPass>> Renderer::compile(const Pass& pass, bool opaque) {
    const auto shortcuts =
        options_.for_swiftshader ? Shortcuts{pass.is_straight(), opaque} : Shortcuts{};
    const uint64_t signature =
        Signature().add(code_signature(pass)).add(shortcuts.straight).add(shortcuts.opaque).value();
    const auto found =
        std::ranges::find(programs_, signature, [](auto& entry) { return entry.first; });
    if (found != programs_.end()) {
        programs_.splice(programs_.begin(), programs_, found);
        return found->second;
    }

    PassCode code = write_pass(pass, catalogue_.library, shortcuts);
    const ShaderText shader = glsl_es_shader(code);
    auto program = link_covering(shader.text(), options_.for_swiftshader);
    if (!program) return fail(shader.explain(program.error().message));
    CompiledPass compiled{std::move(code), std::move(*program)};
    if (shortcuts.straight) compiled.unfiltered.emplace(gl::Filter::nearest, gl::Wrap::clamp);
    programs_.emplace_front(signature, std::make_shared<CompiledPass>(std::move(compiled)));
    if (programs_.size() > most_programs) programs_.pop_back();
    return programs_.front().second;
}

Result<Scene*> Renderer::scene(const Definition& definition) {
    auto& scene = scenes_[&definition];
    if (!scene) {
        TRY(scene, make_scene(definition, catalogue_.library));
    }
    return scene.get();
}

const gl::Texture& Renderer::texture(const Picture& picture, bool cube) {
    auto found = uploads_.find({picture.id, cube});
    if (found == uploads_.end()) {
        const Image clear({1, 1});
        const Image& image = picture ? *picture.image : clear;
        Upload upload{{}, cube ? gl::Texture::cube(image) : gl::Texture(image)};
        found = uploads_.emplace(std::pair(picture.id, cube), std::move(upload)).first;
    }
    found->second.image = picture.image;
    return found->second.texture;
}

void Renderer::sweep() {
    std::erase_if(uploads_, [](const auto& entry) {
        return entry.first.first != 0 && entry.second.image.expired();
    });
}

}  // namespace afterglow
