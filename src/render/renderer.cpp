#include "render/renderer.hpp"

#include <algorithm>

#include "gl/driver.hpp"
#include "image/blend.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

/// Enough for the gallery and the longest stack.
constexpr size_t most_programs = 192;
constexpr size_t most_baked = 32;
constexpr size_t most_chains = 8;

template <class List, class Make>
Result<typename List::value_type::second_type> recent_or_new(List& recent, size_t most,
                                                             uint64_t key, Make make) {
    const auto found = std::ranges::find(recent, key, &List::value_type::first);
    if (found != recent.end()) {
        recent.splice(recent.begin(), recent, found);
    } else {
        TRY(auto made, make());
        recent.emplace_front(key, std::make_shared<decltype(made)>(std::move(made)));
        if (recent.size() > most) recent.pop_back();
    }
    return recent.front().second;
}

}  // namespace

bool Renderer::is_linked(const Plan& plan) {
    bool linked = true;
    for (const Pass& pass : plan.passes) {
        if (pass.head().is_function()) {
            linked &= !is_worth_leaving(started_pass(pass)->program());
        } else if (pass.head().kind == StageKind::chain) {
            // A failure comes again when the pass is drawn.
            const auto chain = started_chain(*pass.steps[0].settings.definition);
            linked &= !chain || std::ranges::none_of((*chain)->passes, [this](const auto& own) {
                return is_worth_leaving(own.program);
            });
        }
    }
    return linked;
}

bool Renderer::is_linked(const Definition& scene) {
    const auto built = started_scene(scene);
    return !built || std::ranges::none_of((*built)->programs, [this](const auto& program) {
        return is_worth_leaving(*program);
    });
}

void Renderer::order_tables(const Plan& plan) {
    for (const Pass& pass : plan.passes) {
        if (!pass.head().is_function()) continue;
        for (const TextureSlot& slot : started_pass(pass)->code().textures) {
            const Settings& settings = pass.steps[slot.step].settings;
            if (slot.kind == TextureSlot::Kind::table)
                tables_.table(settings.definition->tables[slot.index], settings);
        }
    }
}

bool Renderer::is_worth_leaving(const gl::Program& program) {
    return program.is_linking() && worker_.remind_soon();
}

Result<std::shared_ptr<const PassProgram>> Renderer::compile(const Pass& pass) {
    if (pass.head().half && !draws_half_floats_) draws_half_floats_ = gl::draws_half_floats();
    if (pass.head().half && !draws_half_floats_) {
        return fail(pass.steps[0].settings.definition->path, ':', pass.head().line,
                    ": it draws into floats, and this GPU lacks EXT_color_buffer_half_float");
    }
    auto compiled = started_pass(pass);
    const Result<> linked = compiled->program().check();
    if (linked) return compiled;
    return fail(glsl_es_shader(write_pass(pass), pass.is_tiled()).explain(linked.error().message));
}

Result<std::shared_ptr<const CompiledChain>> Renderer::compile(const Definition& definition) {
    TRY(auto compiled, started_chain(definition));
    RETURN_IF_FAILED(check_programs(*definition.chain, *compiled));
    return compiled;
}

Result<Scene*> Renderer::scene(const Definition& definition) {
    TRY(const BuiltScene* const built, started_scene(definition));
    RETURN_IF_FAILED(check_programs(definition, *built));
    return built->scene.get();
}

std::shared_ptr<const PassProgram> Renderer::started_pass(const Pass& pass) {
    return *recent_or_new(programs_, most_programs, code_signature(pass),
                          [&] { return Result<PassProgram>(PassProgram(pass)); });
}

std::shared_ptr<const PassProgram> Renderer::start_baked(const Pass& pass, const Baked& baked,
                                                         uint64_t key) {
    return *recent_or_new(baked_, most_baked, key,
                          [&] { return Result<PassProgram>(PassProgram(pass, baked)); });
}

Result<std::shared_ptr<const CompiledChain>> Renderer::started_chain(const Definition& definition) {
    return recent_or_new(chains_, most_chains, definition.hash,
                         [&] { return start_chain(*definition.chain); });
}

Result<const BuiltScene*> Renderer::started_scene(const Definition& definition) {
    auto& [hash, built] = scenes_[definition.id];
    if (hash != definition.hash) {
        TRY(built, start_scene(definition));
        hash = definition.hash;
    }
    return &built;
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
