#include "app/session.hpp"

#include <algorithm>
#include <cmath>

#include "app/editing/picking.hpp"
#include "app/editing/picture_layer.hpp"
#include "app/editing/region.hpp"
#include "app/editing/stack_edits.hpp"
#include "app/editing/typed_values.hpp"
#include "app/output/picture_packer.hpp"
#include "effect/asset_name.hpp"
#include "effect/pictures/sample.hpp"
#include "image/blend.hpp"
#include "image/colors.hpp"
#include "image/pixel_scale.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "plan/budget.hpp"
#include "sheet/atlas.hpp"
#include "work/art_grid_text.hpp"

namespace afterglow {
namespace {

/// The selected effect if it has a handle that applies, or else the last one that has. A crop that
/// is not selected leaves a drag to a view that is zoomed.
std::optional<LayerId> effect_with_handle(const Editor& editor, const View& view,
                                          Gesture::Kind kind) {
    std::optional<LayerId> found;
    for (LayerId id = 0; id < std::ssize(editor.look().effects); ++id) {
        const Layer& effect = editor.look().effects[id];
        const std::optional<DragHandle>& handle = effect.definition->handle;
        if (effect.off || !handle || kind == Gesture::Kind::zoom) continue;
        if (!handle->anchor &&
            !evaluate(effect, 0).meets(effect.definition->params[handle->x].when))
            continue;
        if (handle->slides &&
            (kind != Gesture::Kind::drag || (!view.fitted() && id != editor.selection())))
            continue;
        if (found != editor.selection()) found = id;
    }
    return found;
}

/// No larger picture is searched for clear pixels, or for a sheet's grid.
constexpr int64_t largest_guessed = int64_t{2048} * 2048;

bool is_cut_out(const Image& image) {
    return image.size().area() <= largest_guessed && !is_opaque(image);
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
    const Footage& own = files_.assets().source;
    const Size size = look->scene   ? look->size
                      : look->sheet ? look->sheet->frame
                      : own         ? own.size()
                                    : sample_size;
    Workload workload{fit_within(size, {largest_side_, largest_side_}), 1,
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
    // A link does not say whether its look or its picture keeps the pixels.
    if (!source && !look.picture.empty()) {
        source = {.file = picture_link(look),
                  .name = "Shared picture",
                  .keeps_pixels = look.keep_pixels && !look.scene};
    } else if (!source) {
        look = on_another_picture(std::move(look));
        source = this->source();
        source->keeps_pixels |= pixel_art_;
    }
    if (!look.scene) {
        source->keeps_pixels &= look.keep_pixels;
        look.keep_pixels &= !source->keeps_pixels;
    }
    look.time.reset();
    const bool passes_on = !look.picture.empty() && source->came_in_link();
    const LayerId first = look.effects.empty() ? source_layer : 0;
    // Its sender has chosen what it shows.
    const bool reveals = passes_on && hiding_length(look) > 0;
    editor.commit(Document{without_picture(std::move(look)), *source});
    editor.select(first);
    sharing = {.wanted = passes_on, .reveals = reveals};
    held_.reset();
    ++revision_;
}

void Session::adopt_link(std::string_view link) {
    const std::optional<Look> look = read_link(link);
    if (!look) return;
    // A look that is made for sprites brings one, unless the user has a picture of their own.
    if (look->picture == sample_sprite && !assets().source) return open_look(*look, {});
    // So does one that is made for a scene, unless it is the one that the page merely opens with.
    if (look->scene && this->look().scene && link != catalogue.looks[0].link)
        return open_look(*look, source());
    adopt_look(editor, on_another_picture(*look));
    if (playback.chosen_time()) playback.play();
    playback.rewind();
}

void Session::restore_look(std::string_view link, std::string_view file) {
    const bool brings_picture =
        !parse_link(link, catalogue).value_or(ParsedLink{}).look.picture.empty();
    open_link(link, brings_picture ? std::nullopt : std::optional(editor.source_other_than(file)));
}

void Session::open_picture(const Source& source, Footage footage, Fitting fitting) {
    if (footage.motion().moves()) playback.rewind();
    Document document = editor.document();
    Look& look = document.look;
    if (fitting == Fitting::as_linked) {
        look.scene.reset();
        look.size = Look().size;
        document.source = source;
    } else {
        // The last picture's grid goes with it. The next is offered its own.
        std::erase_if(look.effects, [&](const Layer& effect) {
            return effect.definition->role(Role::unscale) && !seeks_art_grid(evaluate(effect, 0)) &&
                   !document.source.file.empty();
        });
        document = with_source(std::move(document), source, footage);
        // Nobody has chosen the look that the page opens with, and it is made for photographs.
        const Look opening = parse_link("", catalogue).value_or(ParsedLink{}).look;
        const bool is_art =
            document.source.keeps_pixels || (footage && is_cut_out(*footage.first().image));
        if (is_art && !game_art_ && look.effects == opening.effects && look.scale == opening.scale)
            look = with_stack_of(std::move(look), {});
    }
    files_.add(source.file, {}, std::move(footage));
    editor.commit(std::move(document));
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
    document.source.cut = {};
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

void Session::pad_frames() {
    Look look = editor.look();
    look.frame_padding = fitted_.overflow.padding;
    editor.commit(std::move(look));
}

void Session::choose_scene(const SharedDefinition& scene) { set_scene(editor, scene); }

void Session::choose_tag(std::string tag) {
    Document document = editor.document();
    document.source.tag = std::move(tag);
    document.source.cut = {};
    editor.commit(std::move(document));
    playback.rewind();
    playback.play();
    view.fit();
}

void Session::cut_clip(TimeRange range) {
    Document document = editor.document();
    document.source.cut = range;
    editor.commit(std::move(document));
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
    fitter = {};
}

void Session::use_preset(const std::string& file, Preset preset) {
    for (std::string& remark : preset.remarks) notices.push_back(std::move(remark));
    report(put_preset(editor, presets_.add(file, std::move(preset)), fitted_, notices));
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
    if (settled.scene || !source().came_in_link()) settled = on_another_picture(std::move(settled));
    for (Layer& effect : settled.effects) effect.off |= barred_.contains(effect.definition->hash);
    if (settled != editor.look()) return editor.amend(std::move(settled));

    // A picture that came in a link is public already, and stays with its look.
    if (std::exchange(shared_file_, source().file) != source().file)
        sharing = {.wanted = source().came_in_link()};
    held_.reset();
    files_.follow(editor.document());
    refit();
}

void Session::refit() {
    ++revision_;
    fitted_ = fitter.fit({editor.document(), files_.assets(), largest_side_});
    moves_ = assets().source.motion().moves() || moves(look());
    editor.has_clip = files_.assets().source.motion().length_ms() > 0;
    if (loading()) return;
    if (const Picture& picture = assets().source.first();
        std::exchange(shown_picture_, picture.id) != picture.id) {
        // A grid that has been enlarged again only looks like pixel art.
        const bool restored = source().file.find("&picture-size=") != std::string::npos;
        pixel_art_ = picture && !restored && is_pixel_art(*picture.image);
        game_art_ = pixel_art_ || (picture && is_cut_out(*picture.image));
        const bool still = assets().source.sheet() || !assets().source.motion().moves();
        guessed_grid_ = game_art_ && still ? guess_sheet_grid(*picture.image) : std::nullopt;
        lowered_ = false;
        lack_.clear();
        view.fit();
    }
    if (fitted_.survey) return;
    const std::string lowering = describe_lowering(editor.look(), look());
    if (!std::exchange(lowered_, !lowering.empty()) && lowered_) notices.push_back(lowering);
    const std::string lack = fitted_.lack();
    if (std::exchange(lack_, lack) != lack && !lack.empty()) notices.push_back(lack);
}

void Session::set_largest_side(int side) {
    largest_side_ = side;
    refit();
}

void Session::set_catalogue(Catalogue fresh) {
    catalogue = std::move(fresh);
    Problems problems;
    redefine(editor.look(), catalogue, problems);
    for (std::string& problem : problems) notices.push_back(std::move(problem));
    editor.rewrite([&](Look& look) { look = redefine(look, catalogue, problems); });
}

void Session::seek(double place) {
    const double loop = look().loop_length();
    playback.pause_at(std::clamp(std::round(place * loop * 1000) / 1000, 0.0, loop));
}

void Session::tick(double now) {
    if (presets_.has_news()) follow_document();
    if (files_.collect(notices)) refit();
    playback.tick(now, anything_moves(), look().loop_length());
}

std::optional<Layer> Session::layer(LayerId id) const {
    const bool is_photo = !game_art_ && !editor.has_clip && !look().keep_pixels && !look().sheet &&
                          !source().atlas.json;
    if (id == source_layer && !look().scene && is_photo) return {};
    return editor.layer(id);
}

void Session::set_value(LayerId id, size_t param, Value value, std::string_view gesture) {
    if (id == source_layer && !look().scene && value != Value(0.0) &&
        editor.layer(id)->definition->params[param].name == sheet_switch)
        return cut_into_frames();
    Track track = editor.layer(id)->tracks[param];
    if (track.size() > 1) playback.pause();
    editor.set_track(id, param, with_value(std::move(track), std::move(value), phase()), gesture);
}

Result<> Session::set_text(LayerId id, size_t param, std::string_view text,
                           std::string_view gesture) {
    const Param& declared = editor.layer(id)->definition->params[param];
    const auto track = parse_typed_track(declared, text);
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
    const Plan plan = make_plan(look(), source_size(), playback.time()).value_or(Plan{});
    for (const Pass& pass : plan.passes) {
        const Step& step = pass.steps[0];
        const RoleUse* part = step.settings.definition->role(Role::unscale);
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

bool Session::pick_color(const Gesture& click, std::span<const Picture> unscaled) {
    const LayerId id = editor.selection();
    if (id < 0 || this->look().scene || loading()) return false;
    Look look = editor.look();
    Layer& effect = look.effects[id];
    std::optional<size_t> picks = find_mixing_in_use(evaluate(effect, phase()), "region-color");
    if (!picks && effect.plays(Role::pick)) picks = effect.definition->role(Role::pick)->params[0];
    if (!picks && !effect.plays(Role::swap)) return false;

    const auto unscales = [](const Layer& other) { return other.plays(Role::unscale); };
    if (std::ranges::none_of(std::span(look.effects).first(id), unscales)) unscaled = {};
    const auto color = source_color_at(fitted_.look, assets().source, unscaled, playback.time(),
                                       {click.x, click.y}, largest_side_);
    if (color && picks) {
        set_value(id, *picks, *color);
    } else if (color) {
        report(add_swapped_color(effect, *color));
        editor.commit(std::move(look));
    }
    return true;
}

bool Session::steer(const Gesture& gesture, std::span<const Picture> unscaled) {
    if (gesture.kind == Gesture::Kind::click && pick_color(gesture, unscaled)) return true;
    const Look& look = fitted_.look;
    const auto held = effect_with_handle(editor, view, gesture.kind);
    std::vector<Change> changes;
    if (look.scene && held != editor.selection()) {
        changes = afterglow::steer(evaluate(*look.scene, phase()), gesture, look.size,
                                   playback.time(), look.loop_length());
    }
    for (Change& change : changes) {
        const size_t param = look.scene->definition->find_param(change.param).value();
        set_value(source_layer, param, std::move(change.value), "steer");
    }
    // A walk's start is stored within the first loop, so that a link replays it at once.
    if (!changes.empty() && gesture.kind == Gesture::Kind::click) playback.wrap(look.loop_length());
    if (!changes.empty() || !held) return !changes.empty();

    const Settings now = evaluate(editor.look().effects[*held], phase());
    const auto [x, y, anchor, slides] = *now.definition->handle;
    if (anchor) set_value(*held, *anchor, now.definition->params[*anchor].choices[0], "steer");
    for (const auto& [param, place, step] :
         {std::tuple(x, gesture.x, gesture.dx), std::tuple(y, gesture.y, gesture.dy)}) {
        const double wanted = slides ? std::get<double>(now.values[param]) - step : place;
        set_value(*held, param, std::round(std::clamp(wanted, 0.0, 1.0) * 1e3) / 1e3, "steer");
    }
    return true;
}

void Session::report(const Result<>& result) {
    if (!result) notices.push_back(result.error().message);
}

void Session::send_second_pictures(bool wanted) {
    sharing.second_pictures.clear();
    ++revision_;
    const std::vector<AssetUse> uses = private_pictures(editor.look());
    // The source gets an equal share, if there is one. Base64 takes four characters for three
    // bytes.
    const ptrdiff_t shares = std::ssize(uses) + (assets().source ? 1 : 0);
    const ptrdiff_t room = std::max<ptrdiff_t>(room_in_link(look_to_send()), 0) * 7 / 10;
    for (const AssetUse& use : uses) {
        const auto file = assets().files.find(use.name);
        if (!wanted || file == assets().files.end()) continue;
        Future<Bytes>& packed = sharing.second_pictures[use.name] = pending<Bytes>();
        worker.post({TaskKind::pack_value, {{concat(room / shares)}, *file->second.image}},
                    filler(packed, [](Parcel&& parcel) { return std::move(parcel.bytes); }));
    }
}

Look Session::look_to_send() const {
    Look look = fit_to_link(with_second_pictures(editor.document().linked(), sharing));
    look.time = playback.chosen_time();
    return look;
}

Look Session::address_look() const {
    Look look = fit_to_link(editor.document().linked());
    look.time = playback.chosen_time();
    const bool is_public = source().came_in_link() && sharing.packed.applied == 0;
    return is_public && sharing.wanted && is_packed(*this)
               ? with_picture(std::move(look), sharing.packed)
               : look;
}

Look Session::sent_look() const {
    return sharing.wanted && is_packed(*this) ? with_picture(look_to_send(), sharing.packed)
                                              : look_to_send();
}

FitRequest Session::export_request() const {
    FitRequest request{editor.document(), files_.assets(), largest_side_};
    request.document.look.time = anything_moves() ? playback.time() : playback.chosen_time();
    return request;
}

}  // namespace afterglow
