#include "app/thumbnails.hpp"

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"
#include "look/spec.hpp"

namespace afterglow {

uint64_t thumbnail_signature(const Session& session) {
    const auto& scene = session.editor.look().scene;
    return Signature()
        .add(scene ? scene->definition->id : "")
        .add(session.assets().source.first().id)
        .value();
}

Image thumbnail_source(Viewer& viewer, const Frame& frame, Size size) {
    const Size whole = frame.source.size();
    const double box =
        std::min(double(whole.width) / size.width, double(whole.height) / size.height);
    Rect part{0, 0, size.width * box, size.height * box};
    part.x = (whole.width - part.width) / 2;
    // Faces are usually above the middle.
    part.y = (whole.height - part.height) * 0.35;
    Surface reduced;
    viewer.reduce(frame.source, part, size, reduced);
    return reduced.read();
}

Look thumbnail_look(Look look, Size size, double pixel_ratio) {
    look.scene.reset();
    look.scale.reset();
    double most_blocks = std::round(size.width / pixel_ratio);
    for (const Layer* effect : active_layers(look)) {
        const int pitch = effect->definition->screen_pitch;
        if (pitch == 0 || look.effects[0].definition->grid == nullptr) continue;
        // Lines need two pixels each even after the page has reduced the picture.
        look.scale = pitch;
        most_blocks = std::min(most_blocks, std::round(size.width / 2.0));
    }
    for (Layer& effect : look.effects) {
        if (!effect.plays(Role::blocks)) continue;
        for (Key& key : effect.track(Role::blocks, blocks_across))
            key.value = std::min(std::get<double>(key.value), most_blocks);
    }
    return look;
}

std::vector<std::pair<std::string, FuturePicture>> example_tables(
    const SharedDefinition& definition, TableCache& tables) {
    const Settings settings = evaluate(example_layer(definition), 0);
    std::vector<std::pair<std::string, FuturePicture>> found;
    found.reserve(definition->tables.size());
    for (const Table& table : definition->tables)
        found.emplace_back(table.name, tables.table(table, settings));
    for (const Param& param : definition->params) {
        if (param.is_asset())
            found.emplace_back(param.name, tables.picture(param, settings.text(param.name), {}));
    }
    return found;
}

double thumbnail_time(const Look& look) { return 0.25 * look.loop; }

}  // namespace afterglow
