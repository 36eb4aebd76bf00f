#include "app/session.hpp"

#include <algorithm>
#include <cmath>

#include "app/keyframes.hpp"
#include "app/picture_packer.hpp"
#include "app/stack_edits.hpp"
#include "core/limits.hpp"
#include "effect/asset_name.hpp"
#include "image/colors.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"

namespace afterglow {
namespace {

/// The selected effect if it has a handle, or else the last one that has.
std::optional<LayerId> effect_with_handle(const Editor& editor) {
    std::optional<LayerId> found;
    for (LayerId id = 0; id < std::ssize(editor.look().effects); ++id) {
        const Layer& effect = editor.look().effects[id];
        if (!effect.off && effect.definition->handle && found != editor.selection()) found = id;
    }
    return found;
}

bool is_pixel_art(const Image& image) {
    constexpr int longest_side = 640;
    constexpr size_t most_colors = 64;
    if (image.empty() || std::max(image.size().width, image.size().height) > longest_side)
        return false;
    const auto colors = list_colors(image);
    return colors && colors->size() <= most_colors;
}

}  // namespace

std::optional<Look> Session::read_link(std::string_view link) {
    auto parsed = parse_link(link, catalogue);
    if (!parsed) {
        notices.push_back({concat("The link was not opened: ", parsed.error().message)});
        return {};
    }
    constexpr size_t most_problems = 3;
    if (Problems& problems = parsed->problems; !problems.empty()) {
        const size_t count = problems.size();
        problems.resize(std::min(count, most_problems));
        if (count > most_problems)
            problems.push_back(concat("and ", count - most_problems, " more"));
        notices.push_back({concat("Part of the link was skipped: ", join(problems, " · "))});
    }
    for (const AssetUse& use : hashed_assets(parsed->look)) {
        if (assets.files.contains(use.name)) continue;
        notices.push_back({concat("The file for ", use.layer->definition->title, "'s ",
                                  use.param->name, " was too large to travel in the link, so the ",
                                  "default is used. Ask the sender for it.")});
    }
    return std::move(parsed->look);
}

void Session::open_link(std::string_view link) {
    std::optional<Look> look = read_link(link);
    if (!look) return;
    if (look->time) {
        playback.pause_at(*look->time);
    } else {
        playback.rewind();
        if (playback.chosen_time()) playback.play();
    }
    linked_picture.wanted = false;
    incoming_.reset();
    if (!look->picture.empty()) {
        incoming_look_ = *look;
        Task decoding{TaskKind::decode, {.bytes = inline_asset_file(look->picture)}};
        incoming_ = request_picture(worker, std::move(decoding), 0);
    }
    look->time.reset();
    look->picture.clear();
    look->picture_size.reset();
    const LayerId first = look->effects.empty() ? source_layer : 0;
    editor.commit(std::move(*look));
    editor.select(first);
}

void Session::adopt_link(std::string_view link) {
    std::optional<Look> look = read_link(link);
    if (!look) return;
    if (picture_moves && !editor.look().scene) look->loop = editor.look().loop;
    adopt_look(editor, *look);
    if (playback.chosen_time()) playback.play();
    playback.rewind();
}

void Session::receive_picture() {
    const Result<Picture> decoded = std::move(**std::exchange(incoming_, nullptr));
    auto image = decoded.and_then(
        [this](const Picture& picture) { return restore_picture(incoming_look_, *picture.image); });
    if (!image) {
        notices.push_back({concat("The link's picture was skipped: ", image.error().message)});
        return;
    }
    set_picture(std::move(*image), "Shared picture");
    picture_came_in_link = true;
    if (incoming_look_.picture_size) picture_is_pixel_art = false;
    linked_picture = {true, packing_signature(*this), incoming_look_.picture,
                      incoming_look_.picture_size};
}

void Session::set_picture(Image image, std::string name, bool moving) {
    incoming_.reset();
    picture_is_pixel_art = is_pixel_art(image);
    assets.source = make_picture(std::move(image));
    assets.first_frame = moving ? assets.source : Picture{};
    picture_name = std::move(name);
    picture_moves = moving;
    picture_came_in_link = false;
    // Consent to share one picture is not consent to share the next.
    linked_picture = {};
    view.fit();
}

void Session::show_picture(double length) {
    set_scene(editor, nullptr);
    if (length <= 0) return;
    Look look = editor.look();
    // A length that a link could not hold leaves the loop as it is.
    if (set_output(look, "loop", format_number(length))) editor.amend(std::move(look));
    playback.rewind();
}

void Session::open_picture(Image image, std::string name) {
    set_picture(std::move(image), std::move(name));
    show_picture();
}

void Session::forget_picture() {
    set_picture({}, "");
    assets = {};
}

void Session::set_catalogue(Catalogue fresh) {
    catalogue = std::move(fresh);
    Problems problems;
    redefine(editor.look(), catalogue, problems);
    for (std::string& problem : problems) notices.push_back({std::move(problem)});
    editor.rewrite([&](Look& look) { look = redefine(look, catalogue, problems); });
}

void Session::seek(double place) {
    const double loop = editor.look().loop;
    playback.pause_at(std::clamp(std::round(place * loop * 1000) / 1000, 0.0, loop));
}

void Session::tick(double now) {
    if (incoming_ && *incoming_) receive_picture();
    playback.tick(now, anything_moves(), editor.look().loop);
}

void Session::set_value(LayerId id, size_t param, Value value, std::string_view gesture) {
    Track track = editor.layer(id)->tracks[param];
    if (track.size() > 1) playback.pause();
    editor.set_track(id, param, with_value(std::move(track), std::move(value), phase()), gesture);
}

Result<> Session::set_text(LayerId id, size_t param, std::string_view text,
                           std::string_view gesture) {
    const Param& declared = editor.layer(id)->definition->params[param];
    const auto track = parse_track(declared, text);
    if (!track) return fail(label_of(declared.name), ": ", track.error().message);
    if (track->size() == 1) {
        set_value(id, param, track->front().value, gesture);
    } else if (id == output_layer) {
        return fail("Output settings cannot have keyframes");
    } else {
        editor.set_track(id, param, *track, gesture);
    }
    return {};
}

void Session::add_fade(Fade fade) {
    report(afterglow::add_fade(editor, fade, catalogue));
    playback.rewind();
    playback.play();
}

bool Session::steer(const Gesture& gesture) {
    const Look& look = editor.look();
    const auto held =
        gesture.kind == Gesture::Kind::zoom ? std::nullopt : effect_with_handle(editor);
    std::vector<Change> changes;
    if (look.scene && held != editor.selection()) {
        changes = afterglow::steer(evaluate(*look.scene, phase()), gesture, look.size,
                                   playback.time(), look.loop);
    }
    for (Change& change : changes) {
        const size_t param = look.scene->definition->find_param(change.param).value();
        set_value(source_layer, param, std::move(change.value), "steer");
    }
    // A walk's start is stored within the first loop, so that a link replays it at once.
    if (!changes.empty() && gesture.kind == Gesture::Kind::click) playback.wrap(look.loop);
    if (!changes.empty() || !held) return !changes.empty();

    const auto [x, y] = *look.effects[*held].definition->handle;
    const auto tidy = [](double place) {
        return std::round(std::clamp(place, 0.0, 1.0) * 1e3) / 1e3;
    };
    set_value(*held, x, tidy(gesture.x), "steer");
    set_value(*held, y, tidy(gesture.y), "steer");
    return true;
}

void Session::report(const Result<>& result) {
    if (!result) notices.push_back({result.error().message});
}

Look Session::shared_look() const { return look_to_share(linked_picture.applied == 0); }
Look Session::sent_look() const { return look_to_share(true); }

Look Session::look_to_share(bool carries_picture) const {
    Look look = fit_to_link(editor.look());
    look.time = playback.chosen_time();
    if (!carries_picture || !linked_picture.wanted || PicturePacker::busy(*this)) return look;

    const Look laden = with_picture(look, linked_picture);
    return format_link(laden).size() <= limits::link_bytes ? laden : look;
}

}  // namespace afterglow
