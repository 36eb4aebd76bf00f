#include "render/renderer.hpp"

#include <algorithm>

#include "image/blend.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

/// Enough for the gallery and the longest stack.
constexpr size_t most_programs = 192;

}  // namespace

Result<std::shared_ptr<const CompiledPass>> Renderer::compile(const Pass& pass) {
    const uint64_t signature = code_signature(pass);
    const auto found =
        std::ranges::find(programs_, signature, [](auto& entry) { return entry.first; });
    if (found != programs_.end()) {
        programs_.splice(programs_.begin(), programs_, found);
        return found->second;
    }

    PassCode code = write_pass(pass);
    const ShaderText shader = glsl_es_shader(code, pass.is_tiled());
    auto program = gl::Program::link(gl::covering_vertex_shader, shader.text());
    if (!program) return fail(shader.explain(program.error().message));
    CompiledPass compiled{std::move(code), std::move(*program)};
    programs_.emplace_front(signature, std::make_shared<CompiledPass>(std::move(compiled)));
    if (programs_.size() > most_programs) programs_.pop_back();
    return programs_.front().second;
}

Result<Scene*> Renderer::scene(const Definition& definition) {
    auto& [hash, scene] = scenes_[definition.id];
    if (hash != definition.hash) {
        TRY(scene, make_scene(definition));
        hash = definition.hash;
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

Picture Renderer::fitted(const Picture& picture) {
    if (!picture) return picture;
    const Size size =
        fit_within(picture.image->size(), {options_.largest_side, options_.largest_side});
    if (size == picture.image->size()) return picture;
    Picture& reduced = notes_on(picture).reduced;
    if (!reduced) reduced = make_picture(reduce(*picture.image, size));
    return reduced;
}

bool Renderer::is_opaque(const Picture& picture) {
    std::optional<bool>& opaque = notes_on(picture).opaque;
    if (!opaque) opaque = afterglow::is_opaque(*picture.image);
    return *opaque;
}

Renderer::Notes& Renderer::notes_on(const Picture& picture) {
    Notes& notes = notes_[picture.id];
    notes.image = picture.image;
    return notes;
}

void Renderer::sweep() {
    std::erase_if(notes_, [](const auto& entry) { return entry.second.image.expired(); });
    std::erase_if(uploads_, [](const auto& entry) {
        return entry.first.first != 0 && entry.second.image.expired();
    });
}

}  // namespace afterglow
