#include "platform/desktop/hot_reload.hpp"

#include "core/hash.hpp"
#include "look/link.hpp"
#include "platform/files/effect_folder.hpp"
#include "render/job.hpp"
#include "work/perform.hpp"

namespace afterglow {
namespace {

constexpr Size trial_size{16, 16};

std::vector<Look> looks_to_try(const Catalogue& fresh, const Session& session) {
    std::vector<Look> looks;
    for (const Definition& effect : fresh.effects) {
        const Definition* old = session.catalogue.find_effect(effect.id);
        if (!old || old->source != effect.source)
            looks.push_back({.effects = {default_layer(effect)}});
    }
    for (const Definition& scene : fresh.scenes) {
        const Definition* old = session.catalogue.find_scene(scene.id);
        if (!old || old->source != scene.source) looks.push_back({.scene = default_layer(scene)});
    }
    if (const auto shown = parse_link(format_link(session.editor.look()), fresh)) {
        looks.push_back({.scene = shown->look.scene, .effects = shown->look.effects});
    }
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
    Renderer renderer(fresh, worker, {.largest_side = gl::largest_texture()});
    Job job(renderer);
    const Assets assets{make_picture(Image(trial_size, rgb(0x808080)))};
    for (Look& look : looks_to_try(fresh, session)) {
        look.size = trial_size;
        RETURN_IF_FAILED(render_image(job, look, assets, 0));
    }
    return fresh;
}

void swap_catalogue(Catalogue& catalogue, Catalogue fresh, Session& session) {
    Editor& editor = session.editor;
    const std::string link = format_link(fit_to_link(editor.look()));
    const LayerId selection = editor.selection();
    editor.commit({});
    catalogue = std::move(fresh);
    if (auto parsed = parse_link(link, catalogue)) {
        editor.commit(std::move(parsed->look));
        for (const std::string& problem : parsed->problems) session.notices.push_back({problem});
    }
    editor.select(selection);
    editor.forget();
}

}  // namespace afterglow
