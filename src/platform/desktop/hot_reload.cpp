#include "platform/desktop/hot_reload.hpp"

#include "core/hash.hpp"
#include "look/spec.hpp"
#include "platform/files/effect_folder.hpp"
#include "render/job.hpp"
#include "work/perform.hpp"

namespace afterglow {
namespace {

constexpr Size trial_size{16, 16};

std::vector<Look> looks_to_try(const Catalogue& fresh, const Session& session) {
    std::vector<Look> looks;
    const auto is_new = [](const SharedDefinition& definition, const SharedDefinition& old) {
        return !old || old->source != definition->source;
    };
    for (const SharedDefinition& effect : fresh.effects) {
        if (is_new(effect, session.catalogue.find_effect(effect->id)))
            looks.push_back({.effects = {default_layer(effect)}});
    }
    for (const SharedDefinition& scene : fresh.scenes) {
        if (is_new(scene, session.catalogue.find_scene(scene->id)))
            looks.push_back({.scene = default_layer(scene)});
    }
    Problems told_later;
    const Look shown = redefine(session.editor.look(), fresh, told_later);
    looks.push_back({.scene = shown.scene, .effects = shown.effects});
    return looks;
}

}  // namespace

uint64_t folder_signature(const std::filesystem::path& folder) {
    uint64_t sum = 0;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
         !error && entry != end; entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        if (path.extension() != ".glsl" && path.extension() != ".txt") continue;
        std::error_code vanished;
        const auto saved = entry->last_write_time(vanished).time_since_epoch().count();
        sum += Signature().add(path.string()).add(saved).add(entry->file_size(vanished)).value();
    }
    return sum;
}

Result<Catalogue> try_folder(const std::filesystem::path& folder, const Session& session) {
    TRY(Catalogue fresh, load_catalogue_with(folder));
    InlineWorker worker;
    Renderer renderer(worker, {.largest_side = gl::largest_texture()});
    Job job(renderer);
    const Assets assets{make_picture(Image(trial_size, rgb(0x808080)))};
    for (Look& look : looks_to_try(fresh, session)) {
        look.size = trial_size;
        RETURN_IF_FAILED(render_image(job, look, assets, 0));
    }
    return fresh;
}

}  // namespace afterglow
