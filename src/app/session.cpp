#include "app/session.hpp"

#include <algorithm>
#include <cmath>

#include "app/drawn_look.hpp"
#include "app/output_layer.hpp"
#include "app/picking.hpp"
#include "app/picture_layer.hpp"
#include "app/picture_packer.hpp"
#include "app/region.hpp"
#include "app/stack_edits.hpp"
#include "effect/asset_name.hpp"
#include "effect/pictures/sample.hpp"
#include "image/blend.hpp"
#include "image/colors.hpp"
#include "image/pixel_scale.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "plan/budget.hpp"
#include "render/frame_source.hpp"
#include "sheet/atlas.hpp"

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

}  // namespace

std::optional<Look> Session::read_link(std::string_view link) {
    auto parsed = parse_link(link, catalogue);
    if (!parsed) {
        notices.push_back(concat("The link was not opened: ", parsed.error().message));
        return {};
    }
    constexpr size_t most_problems = 3;
    if (Problems& problems = parsed->problems; !problems.empty()) {
        const size_t count = problems.size();
        problems.resize(std::min(count, most_problems));
        if (count > most_problems)
            problems.push_back(concat("and ", count - most_problems, " more"));
        notices.push_back(concat("Part of the link was skipped: ", join(problems, " · ")));
    }
    return std::move(parsed->look);
}

void Session::open_link(std::string_view link, const std::optional<Source>& source) {
    std::optional<Look> look = read_link(link);
    if (!look) return;
    const bool brings_picture = !look->picture.empty() && !source;
    Workload workload{source_facts(*look, assets().source, largest_side_).size, 1,
                      this->source().came_in_link() ? 0U : 1U};
    if (brings_picture && !look->scene)
        workload = {look->picture_stretch.value_or(look->picture_size.value_or(sample_size))};
    const Result<> affordable = check_budget(*look, workload);
    if (affordable) return open_look(std::move(*look), source);

    if (source) editor.commit(Document{editor.look(), *source});
    held_ = {format_link(source ? without_picture(*look) : *look), affordable.error().message};
    ++revision_;
}

void Session::open_held_link() {
    if (std::optional<Look> look = held_ ? read_link(held_->link) : std::nullopt)
        open_look(std::move(*look), {});
}

void Session::open_look(Look look, std::optional<Source> source) {
    if (look.time) {
        playback.pause_at(*look.time);
    } else {
        playback.rewind();
        if (playback.chosen_time()) playback.play();
    }
    if (!source && !look.picture.empty()) source = {picture_link(look), "Shared picture"};
    if (!source) {
        source = this->source();
        // A link that names another loop means it.
        source->sets_loop =
            look.loop == Look().loop || (source->sets_loop && look.loop == editor.look().loop);
    }
    look.time.reset();
    const bool passes_on = !look.picture.empty() && source->came_in_link();
    const LayerId first = look.effects.empty() ? source_layer : 0;
    editor.commit(Document{without_picture(std::move(look)), *source});
    editor.select(first);
    sharing = {.wanted = passes_on};
    held_.reset();
    ++revision_;
}

void Session::adopt_link(std::string_view link) {
    const std::optional<Look> look = read_link(link);
    if (!look) return;
    // A look that is made for sprites brings one, unless the user has a picture of their own.
    if (look->picture == sample_sprite && !assets().source) return open_look(*look, {});
    adopt_look(editor, *look);
    if (playback.chosen_time()) playback.play();
    playback.rewind();
}

void Session::restore_look(std::string_view link, std::string_view file) {
    const bool brings_picture =
        !parse_link(link, catalogue).value_or(ParsedLink{}).look.picture.empty();
    open_link(link, brings_picture ? std::nullopt : std::optional(editor.source_other_than(file)));
}

void Session::open_picture(Source source, Footage footage, Fitting fitting) {
    if (footage.motion().moves()) playback.rewind();
    Look look = editor.look();
    if (fitting == Fitting::guessed) {
        look.sheet.reset();
        look.keep_pixels = (look.keep_pixels && grid_seeker(look)) ||
                           (footage && is_pixel_art(*footage.first().image));
    }
    files_.add(source.file, {}, std::move(footage));
    look.scene.reset();
    look.size = Look().size;
    editor.commit(Document{std::move(look), std::move(source)});
    // The same file may have been named already, and missing.
    follow_document();
}

Result<> Session::use_atlas(std::string json) {
    TRY(const Atlas atlas, parse_atlas(json));
    if (!assets().source) {
        return fail("its picture", atlas.image.empty() ? "" : concat(", ", quote(atlas.image), ","),
                    " is not open; open the two together");
    }
    RETURN_IF_FAILED(cut_by_atlas(atlas, assets().source.first().image->size()));

    Document document = editor.document();
    document.look.scene.reset();
    document.look.size = Look().size;
    document.look.sheet.reset();
    document.source.tag.clear();
    document.source.atlas = AtlasFile(std::move(json));
    editor.commit(std::move(document));
    editor.select(source_layer);
    return {};
}

void Session::cut_into_frames() {
    Look look = editor.look();
    if (!look.sheet && !source().atlas.json) look.sheet = guessed_grid_.value_or(SheetGrid{});
    editor.commit(std::move(look));
    editor.select(source_layer);
}

void Session::choose_scene(const SharedDefinition& scene) { set_scene(editor, scene, pixel_art_); }

void Session::choose_tag(std::string tag) {
    Document document = editor.document();
    document.source.tag = std::move(tag);
    editor.commit(std::move(document));
    playback.rewind();
    playback.play();
    view.fit();
}

void Session::add_file(const std::string& file, Type type, Picture picture) {
    if (!is_hashed_asset(file)) return;
    files_.add(file, type, std::move(picture));
    const std::vector<AssetUse> uses = hashed_assets(editor.look());
    if (std::ranges::count(uses, file, &AssetUse::name) > 0) follow_document();
}

void Session::forget() {
    editor.commit(Document{});
    editor.forget();
}

void Session::use_preset(const std::string& file, Preset preset) {
    for (std::string& remark : preset.remarks) notices.push_back(std::move(remark));
    report(put_preset(editor, presets_.add(file, std::move(preset)), source_size(), notices));
}

void Session::bar(uint64_t code) {
    barred_.insert(code);
    follow_document();
}

void Session::bypass(size_t effect, bool off) {
    if (!off) barred_.erase(editor.look().effects[effect].definition->hash);
    bypass_effect(editor, effect, off);
}

Look Session::runnable(Look look) const {
    for (Layer& effect : look.effects) {
        Problems unseen;
        if (const std::string* file = effect.awaited_preset(); file && presets_.find(*file))
            effect = redefine(effect, presets_.find(*file), unseen);
        effect.off |= effect.awaited_preset() || barred_.contains(effect.definition->hash);
    }
    return look;
}

void Session::follow_document() {
    Look settled = presets_.settle(editor.look(), notices);
    for (Layer& effect : settled.effects) effect.off |= barred_.contains(effect.definition->hash);
    if (settled != editor.look()) return editor.amend(std::move(settled));

    // A picture that came in a link is public already, and stays with its look.
    if (std::exchange(shared_file_, source().file) != source().file)
        sharing = {.wanted = source().came_in_link()};
    held_.reset();
    files_.follow(editor.document());
    derive();
}

void Session::derive() {
    ++revision_;
    const bool seeks = !editor.look().scene && grid_seeker(editor.look());
    grid_search_.follow(seeks ? assets().source.first() : Picture{}, worker);
    grid_search_.collect(notices);
    drawn_ = drawn_look(editor.document(), assets().source, largest_side_, grid_search_.found());
    if (loading()) return;
    if (const Picture& picture = assets().source.first();
        std::exchange(shown_picture_, picture.id) != picture.id) {
        // A grid that has been enlarged again only looks like pixel art.
        const bool restored = source().file.find("&picture-size=") != std::string::npos;
        pixel_art_ = picture && !restored && is_pixel_art(*picture.image);
        constexpr int64_t largest_guessed = int64_t{2048} * 2048;
        const bool small = picture && picture.image->size().area() <= largest_guessed;
        game_art_ = pixel_art_ || (small && !is_opaque(*picture.image));
        const bool still = assets().source.sheet() || !assets().source.motion().moves();
        guessed_grid_ = game_art_ && still ? guess_sheet_grid(*picture.image) : std::nullopt;
        lowered_ = lacks_grid_ = false;
        view.fit();
    }
    const std::string lowering = describe_lowering(editor.look(), drawn_);
    if (!std::exchange(lowered_, !lowering.empty()) && lowered_) notices.push_back(lowering);
    const std::string lack = describe_missing_grid(drawn_);
    if (!std::exchange(lacks_grid_, !lack.empty()) && lacks_grid_) notices.push_back(lack);
}

void Session::set_largest_side(int side) {
    largest_side_ = side;
    derive();
}

void Session::set_catalogue(Catalogue fresh) {
    catalogue = std::move(fresh);
    Problems problems;
    redefine(editor.look(), catalogue, problems);
    for (std::string& problem : problems) notices.push_back(std::move(problem));
    editor.rewrite([&](Look& look) { look = redefine(look, catalogue, problems); });
}

void Session::seek(double place) {
    const double loop = drawn_.loop;
    playback.pause_at(std::clamp(std::round(place * loop * 1000) / 1000, 0.0, loop));
}

void Session::tick(double now) {
    if (presets_.has_news()) follow_document();
    if (files_.collect(notices) || grid_search_.collect(notices)) derive();
    playback.tick(now, anything_moves(), drawn_.loop);
}

std::optional<Layer> Session::layer(LayerId id) const {
    const bool is_photo =
        !game_art_ && !drawn_.keep_pixels && !drawn_.sheet && !source().atlas.json;
    if (id == source_layer && !drawn_.scene && is_photo) return {};
    if (id != output_layer) return editor.layer(id);
    Look look = editor.look();
    look.loop = drawn_.loop;
    return output_as_layer(look);
}

void Session::set_value(LayerId id, size_t param, Value value, std::string_view gesture) {
    if (id == source_layer && !drawn_.scene && is_sheet_switch(param) && value != Value(0.0))
        return cut_into_frames();
    Track track = editor.layer(id)->tracks[param];
    if (track.size() > 1) playback.pause();
    editor.set_track(id, param, with_value(std::move(track), std::move(value), phase()), gesture);
}

Result<> Session::set_text(LayerId id, size_t param, std::string_view text,
                           std::string_view gesture) {
    const Param& declared = editor.layer(id)->definition->params[param];
    const auto track = parse_track(declared, text);
    if (!track) return fail(label_of(declared), ": ", track.error().message);
    if (track->size() == 1) {
        set_value(id, param, track->front().value, gesture);
    } else if (!editor.has_keyframes(id)) {
        return fail(editor.layer(id)->definition->title, " settings cannot have keyframes");
    } else {
        editor.set_track(id, param, *track, gesture);
    }
    return {};
}

void Session::freeze_grid(LayerId id) {
    const Plan plan = make_plan(drawn_, source_size(), playback.time()).value_or(Plan{});
    for (const Pass& pass : plan.passes) {
        const Step& step = pass.steps[0];
        const Part* part = step.settings.definition->part(Role::unscale);
        if (!part || step.effect != static_cast<size_t>(id)) continue;
        const auto number = [&](UnscaleParam param) {
            return std::get<double>(step.settings.values[part->params[param]]);
        };
        const ArtGrid grid{{number(cell_width), number(cells_right)},
                           {number(cell_height), number(cells_down)}};
        Look look = editor.look();
        write_art_grid(look.effects[id], *parse_art_grid(format_art_grid(grid)));
        return editor.commit(std::move(look));
    }
}

void Session::add_fade(Fade fade) {
    report(afterglow::add_fade(editor, fade, catalogue));
    playback.rewind();
    playback.play();
}

bool Session::pick_color(const Gesture& click) {
    const LayerId id = editor.selection();
    if (id < 0 || drawn_.scene || loading()) return false;
    Look look = editor.look();
    Layer& effect = look.effects[id];
    std::optional<size_t> picks = region_color_param(evaluate(effect, phase()));
    if (!picks && effect.plays(Role::pick)) picks = effect.definition->part(Role::pick)->params[0];
    if (!picks && !effect.plays(Role::swap)) return false;

    const auto color = source_color_at(drawn_, assets().source, playback.time(), {click.x, click.y},
                                       largest_side_);
    if (color && picks) {
        set_value(id, *picks, *color);
    } else if (color) {
        report(add_swapped_color(effect, *color));
        editor.commit(std::move(look));
    }
    return true;
}

bool Session::steer(const Gesture& gesture) {
    if (gesture.kind == Gesture::Kind::click && pick_color(gesture)) return true;
    const Look& look = drawn_;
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
    if (!result) notices.push_back(result.error().message);
}

Look Session::address_look() const {
    Look look = fit_to_link(editor.look());
    look.time = playback.chosen_time();
    const bool travels = sharing.wanted && sharing.packed.applied == 0 && is_packed(*this);
    return travels ? with_picture(std::move(look), sharing.packed) : look;
}

Look Session::sent_look() const {
    const bool applied = sharing.wanted && sharing.packed.applied > 0 && is_packed(*this);
    return applied ? with_picture(address_look(), sharing.packed) : address_look();
}

Look Session::shown_look() const {
    Look look = drawn_;
    look.time = anything_moves() ? playback.time() : playback.chosen_time();
    return look;
}

Size Session::source_size() const {
    return source_facts(drawn_, assets().source, largest_side_).size;
}

}  // namespace afterglow
