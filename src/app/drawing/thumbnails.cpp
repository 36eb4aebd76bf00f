#include "app/drawing/thumbnails.hpp"

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"
#include "effect/routine.hpp"
#include "image/colors.hpp"
#include "image/rect.hpp"
#include "look/linked_picture.hpp"
#include "look/spec.hpp"
#include "plan/console_stack.hpp"

namespace afterglow {
namespace {

/// Of some parts of that size across the picture, the one with the most colours.
PixelRect busiest_part(const Image& art, Size part) {
    constexpr int steps = 6;
    const auto at = [&](int across, int down) {
        return PixelRect{(art.width() - part.width) * across / steps,
                         (art.height() - part.height) * down / steps, part};
    };
    const auto colors_in = [&](PixelRect rect) {
        const auto colors = list_colors(cut_rect(art, rect));
        return colors ? colors->size() : limits::palette_colors + 1;
    };
    PixelRect best = at(steps / 2, steps / 2);
    size_t most = colors_in(best);
    for (int down = 0; down <= steps; ++down) {
        for (int across = 0; across <= steps; ++across) {
            const size_t colors = colors_in(at(across, down));
            if (colors > most) best = at(across, down);
            most = std::max(most, colors);
        }
    }
    return best;
}

/// The part of some pixel art that shows in a thumbnail: a sprite fills it, and of a larger picture
/// the busiest part shows, with room for a screen's lines.
Image art_window(const Image& art, Size size) {
    const int scale = std::max(
        {std::min(size.width / art.width(), size.height / art.height()), size.width / 96, 2});
    Image window({(size.width + scale - 1) / scale, (size.height + scale - 1) / scale},
                 Color{0, 0, 0, 0});
    const Size part{std::min(art.width(), window.width()), std::min(art.height(), window.height())};
    copy_rect(art, busiest_part(art, part), window, (window.width() - part.width) / 2,
              (window.height() - part.height) / 2);
    return window;
}

/// The source, or the middle of each of its art's cells if the frame unscales it.
Image art_of(const Frame& frame) {
    Image source = frame.source.read();
    for (const Pass& pass : frame.plan.passes) {
        const Step& step = pass.steps[0];
        if (!step.settings.definition->role(Role::unscale)) continue;
        const auto old = [](const Axis& axis, int cell, int length) {
            return std::clamp(static_cast<int>(axis.to_old(cell + 0.5)), 0, length - 1);
        };
        const Mapping mapping = step.mapping.now();
        Image art(mapping.size);
        for (int y = 0; y < art.height(); ++y) {
            const int row = old(mapping.y, y, source.height());
            for (int x = 0; x < art.width(); ++x)
                art.at(x, y) = source.at(old(mapping.x, x, source.width()), row);
        }
        return art;
    }
    return source;
}

/// `look` without its scene, and with blocks and lines that still show in a small picture.
Look thumbnail_look(Look look, Size size, double pixel_ratio) {
    look.scene.reset();
    look.scale.reset();
    look.output.reset();
    look.sheet.reset();
    look.frame_padding = 0;
    // A machine's screen has more pixels than a thumbnail, so lines on it would only make moiré.
    if (read_console_stack(look)) {
        std::erase_if(look.effects,
                      [](const Layer& effect) { return effect.definition->screen_pitch > 0; });
        return look;
    }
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

}  // namespace

uint64_t thumbnail_signature(const Session& session) {
    const auto& scene = session.editor.look().scene;
    Signature signature;
    for (const Layer& effect : session.look().effects) {
        if (effect.plays(Role::unscale) && session.look().keep_pixels)
            signature.add(format_spec(effect)).add(session.loading());
    }
    return signature.add(scene ? scene->definition->id : "")
        .add(session.assets().source.first().id)
        .add(session.look().keep_pixels ? "kept" : "")
        .value();
}

Image thumbnail_source(Viewer& viewer, const Frame& frame, Size size) {
    if (frame.look.keep_pixels) return art_window(art_of(frame), size);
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

FitRequest thumbnail_request(Look look, Assets assets, Size size, double pixel_ratio) {
    const auto is_art = [&] { return assets.source && assets.source.size() != size; };
    if (look.picture == sample_sprite && !is_art())
        assets.source =
            make_picture(art_window(find_routine(sample_sprite)->run({}, {}, nullptr), size));
    look.keep_pixels = is_art();
    look = thumbnail_look(without_picture(std::move(look)), size, pixel_ratio);
    if (is_art())
        look.scale = (size.width + assets.source.size().width - 1) / assets.source.size().width;
    look = draft_of(look).value_or(look);
    return thumbnail_of(std::move(look), std::move(assets));
}

std::vector<std::pair<std::string, FuturePicture>> tables_of(const Settings& settings,
                                                             const Assets& assets,
                                                             TableCache& tables) {
    const SharedDefinition& definition = settings.definition;
    std::vector<std::pair<std::string, FuturePicture>> found;
    found.reserve(definition->tables.size());
    for (const Table& table : definition->tables)
        found.emplace_back(table.name, tables.table(table, settings));
    for (const Param& param : definition->params) {
        if (param.is_asset() && param.type != Type::preset && settings.meets(param.when))
            found.emplace_back(param.name,
                               tables.picture(param, settings.text(param.name), assets));
    }
    return found;
}

FitRequest thumbnail_of(Look look, Assets assets) {
    look.time = 0.25 * look.loop_length();
    return {{std::move(look)}, std::move(assets)};
}

}  // namespace afterglow
