#include "fit/fit.hpp"

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"
#include "effect/pictures/sample.hpp"
#include "effect/text/font.hpp"
#include "effect/text/text_value.hpp"
#include "image/pixel_scale.hpp"
#include "plan/plan.hpp"
#include "sheet/atlas.hpp"

namespace afterglow {
namespace {

Result<Footage> sliced(const Footage& footage, const std::optional<SheetGrid>& grid,
                       const AtlasFile& atlas) {
    if (!footage || (!grid && !atlas.json)) return footage;
    if (footage.motion().moves())
        return fail("it has frames of its own, so it cannot be cut as a sheet; leave that out");
    const Image& picture = *footage.first().image;
    const auto by_atlas = [&](const Atlas& read) { return cut_by_atlas(read, picture.size()); };
    TRY(Sheet sheet,
        atlas.json ? parse_atlas(*atlas.json).and_then(by_atlas) : cut_by_grid(*grid, picture));
    return footage.sliced(std::make_shared<Sheet>(std::move(sheet)));
}

/// A loop that was not given is the source's length. Under a sprite's cycle, one that was becomes
/// the nearest with which both come round together; and a cycle that ends has all of it.
std::optional<double> loop_over(const Motion& motion, std::optional<double> given) {
    const double length = motion.length_ms() / 1000.0;
    if (length == 0 || (given && !motion.cycles)) return given;
    const double wanted = given.value_or(length);
    const double loop = wanted < length     ? length / std::round(length / wanted)
                        : motion.plays == 0 ? length * std::round(wanted / length)
                                            : length;
    return std::round(loop * 1e4) / 1e4;
}

/// Lowers it to the largest that fits, and says why; or gives "".
std::string lower_scale(Look& look, const Fitted& fitted, int largest_side) {
    if (!look.scale || look.output) return "";
    const PlanOptions options{.largest_side = largest_side};
    const Footage& source = fitted.assets.source;
    const bool is_sheet = !look.scene && source.is_whole_sheet();
    const int asked = *std::exchange(look.scale, 1);
    int scale = asked;
    for (const double time : grid_times(look)) {
        if (const auto plan = make_plan(look, fitted.source_size, time, options))
            scale = std::min(scale, largest_scale(plan->shaped_grid, largest_side));
        if (is_sheet)
            scale = std::min(scale, std::max(largest_scale(source.sheet()->size, largest_side), 1));
    }
    look.scale = scale;
    if (scale == asked) return "";
    return concat("scale ", asked, " would be over the limit of ", largest_side, " a side or ",
                  limits::pixels / 1'000'000, " megapixels; the largest scale that fits is ",
                  scale);
}

/// An effect whose input is one still picture can measure its tones and its tiles as it draws.
std::vector<Survey::Kind> needs_of(const Fitted& fitted, size_t place, bool for_port) {
    const Look& look = fitted.look;
    const Layer& effect = look.effects[place];
    const Definition& definition = *effect.definition;
    if ((effect.off && !for_port) || is_skipped(look, effect)) return {};
    const auto moves_within = [&](size_t count) {
        const auto head = std::span(look.effects).first(count);
        return look.scene || fitted.assets.source.motion().moves() ||
               moves({.effects = {head.begin(), head.end()}, .keep_pixels = look.keep_pixels});
    };
    const auto wants_samples = [&](const Table& table) {
        return table.holds_samples() && evaluate(effect, 0).meets(table.when);
    };

    const Track automatic = {{std::string(auto_palette)}};
    const Track unchecked = {{0.0}};

    std::vector<Survey::Kind> kinds;
    if (std::ranges::count(effect.tracks, automatic) > 0 &&
        std::ranges::any_of(definition.params,
                            [](const Param& param) { return !param.auto_count.empty(); }))
        kinds.push_back(Survey::Kind::colors);
    if (const RoleUse* main = definition.role(Role::main);
        main && effect.tracks[main->params[main_wanted]] != unchecked)
        kinds.push_back(Survey::Kind::main_color);
    if (std::ranges::any_of(definition.tables, wants_samples) &&
        !fitted.assets.source.is_whole_sheet() && (for_port || moves_within(place)))
        kinds.push_back(Survey::Kind::samples);
    if (effect.plays(Role::console) && !fitted.assets.source.is_whole_sheet() &&
        effect.tracks[definition.role(Role::console)->params[console_check]] == unchecked &&
        moves_within(place + 1))
        kinds.push_back(Survey::Kind::screen);
    if (definition.grid && &effect == grid_seeker(look)) kinds.push_back(Survey::Kind::grid);
    return kinds;
}

}  // namespace

std::string Fitted::lack() const {
    std::vector<std::string> lacks;
    if (const Layer* seeker = survey || look.found_grid ? nullptr : grid_seeker(look)) {
        lacks.push_back(concat(seeker->definition->title,
                               " changes nothing, since the picture has no grid of enlarged "
                               "pixels; if it has one, give its size"));
    }
    for (Layer effect : look.effects) {
        if (!effect.plays(Role::text)) continue;
        const std::string font = format_value(effect.track(Role::text, text_font)[0].value);
        const std::string missing = missing_letters(
            letters_in(format_value(effect.track(Role::text, text_words)[0].value)), font);
        if (!missing.empty())
            lacks.push_back(
                concat("The font ", font, " lacks ", quote(missing), ", and shows a box instead"));
    }
    return join(lacks, ". ");
}

std::string Fitted::sheet_remark() const {
    constexpr size_t most = 3;
    if (look.scene || !assets.source.sheet()) return "";
    const std::span<const std::string> all = assets.source.sheet()->remarks;
    return concat(join(all.first(std::min(all.size(), most)), "; "),
                  all.size() > most ? concat("; and ", all.size() - most, " more") : "");
}

Look Fitted::linked() const {
    Look link = look;
    if (has_own_length) link.loop.reset();
    return link;
}

Fitted Fitter::fit(const FitRequest& request) {
    Fitted fitted{request.document.linked(), request.assets};
    Look& look = fitted.look;
    choose_part(request, look.keep_pixels && look.loop && moves(look));
    const Footage& source = fitted.assets.source = part_.in_use;
    const Size limit{request.largest_side, request.largest_side};

    if (look.scene) {
        fitted.source_size = fit_within(look.size, limit);
        if (fitted.source_size != look.size) {
            fitted.too_large =
                concat("size ", format_size(look.size), " is over this GPU's limit of ",
                       limit.width, " pixels a side; choose a smaller one");
        }
        look.size = fitted.source_size;
    } else {
        fitted.source_size = fit_within(source ? source.size() : sample_size, limit);
        fitted.fault = part_.fault;
        fitted.has_own_length = !look.loop && request.document.source.cut == TimeRange{};
        look.loop = loop_over(source.motion(), look.loop);
        if (std::ranges::any_of(look.effects,
                                [](const Layer& effect) { return effect.plays(Role::console); })) {
            if (!part_.traits) part_.traits.emplace(part_.whole);
            suit_consoles(look, source, *part_.traits, request.for_tiles);
        }
    }
    measure(fitted, request);
    if (std::string cause = lower_scale(look, fitted, request.largest_side); !cause.empty())
        fitted.too_large = std::move(cause);
    if (const SharedSheet& sheet = source.sheet(); sheet && !look.scene) {
        const bool may_grow =
            source.is_whole_sheet() && sheet->is_trimmed() && !active_layers(look).empty();
        if (may_grow &&
            !recall(fitted, Survey::Kind::bounds, look.effects.size(), request.largest_side))
            look.shown_bounds = last_.shown_bounds;
        fitted.overflow = find_overflow(look, source, [&]() -> std::span<const PixelRect> {
            if (part_.sprites.empty()) part_.sprites = sprite_bounds(*sheet, *source.first().image);
            return part_.sprites;
        });
    }
    last_ = look;
    return fitted;
}

void Fitter::learn(uint64_t key, Picture measurement) {
    // More than the longest stack can ask for.
    constexpr size_t most_kept = 2 * size_t{limits::effects} + 2;
    measurements_.emplace_front(key, std::move(measurement));
    if (measurements_.size() > most_kept) measurements_.pop_back();
}

/// With `cycles`, a short animation is a sprite's, which goes round again under a longer look.
void Fitter::choose_part(const FitRequest& request, bool cycles) {
    const auto& [look, source] = request.document;
    const Footage& whole = request.assets.source;
    Signature signature;
    signature.add(whole.first().id).add(source.atlas.file);
    signature.add(look.sheet ? format_sheet_grid(*look.sheet) : "");
    if (whole != part_.whole) measurements_.clear();
    if (whole != part_.whole || signature.value() != part_.sheet_id)
        part_ = {signature.value(), 0, whole, sliced(whole, look.sheet, source.atlas)};

    const double least_repeated = cycles ? *look.loop / 1.5 : 0;
    signature.add(source.tag)
        .add(request.plays_sheet)
        .add(least_repeated)
        .add(request.largest_side);
    signature.add(source.cut.start.value_or(0)).add(source.cut.end.value_or(-1));
    if (std::exchange(part_.id, signature.value()) == signature.value()) return;

    part_.fault.clear();
    Footage& footage = part_.in_use = whole;
    const auto narrow = [&](const Result<Footage>& part) {
        if (part) footage = *part;
        if (!part && part_.fault.empty()) part_.fault = part.error().message;
    };
    narrow(part_.sheet);
    narrow(footage.tagged(source.tag));
    if (request.plays_sheet) footage = footage.played();
    narrow(footage.cut(source.cut));
    if (const Motion& motion = footage.motion();
        !motion.cycles && motion.length_ms() > 0 && motion.length_ms() <= 1000 * least_repeated)
        footage = footage.cycled();
}

/// From the top of the stack, since what one effect measures changes the input of the next.
void Fitter::measure(Fitted& fitted, const FitRequest& request) {
    Look& look = fitted.look;
    for (size_t place = 0; place < look.effects.size(); ++place) {
        Layer& effect = look.effects[place];
        for (const Survey::Kind kind : needs_of(fitted, place, request.for_port)) {
            if (recall(fitted, kind, place, request.largest_side)) continue;
            if (kind == Survey::Kind::grid) look.found_grid = last_.found_grid;
            if (place < last_.effects.size() &&
                last_.effects[place].definition == effect.definition)
                effect.measured = last_.effects[place].measured;
        }
    }
}

bool Fitter::recall(Fitted& fitted, Survey::Kind kind, size_t place, int largest_side) {
    if (fitted.survey) return false;
    Survey survey = make_survey(kind, fitted.look, place, fitted.assets, part_.id);
    const auto known =
        std::ranges::find(measurements_, survey.key, &std::pair<uint64_t, Picture>::first);
    if (known == measurements_.end()) {
        lower_scale(survey.look, fitted, largest_side);
        fitted.survey = std::move(survey);
        return false;
    }
    measurements_.splice(measurements_.begin(), measurements_, known);
    record(kind, known->second, fitted.look, place);
    return true;
}

std::string describe_lowering(const Look& chosen, const Look& fitted) {
    std::vector<std::string> parts;
    if (fitted.size != chosen.size)
        parts.push_back(concat("The scene's size was lowered to ", format_size(fitted.size)));
    if (fitted.scale != chosen.scale)
        parts.push_back(
            concat("The scale was lowered from ", *chosen.scale, " to ", *fitted.scale));
    return parts.empty() ? "" : join(parts, ". ") + ", the largest that fits here";
}

Document with_source(Document document, Source source, const Footage& footage) {
    Look& look = document.look;
    look.scene.reset();
    look.size = Look().size;
    look.sheet.reset();
    look.frame_padding = 0;
    // A grid that was written in was the last picture's, so it is found afresh.
    for (Layer& effect : look.effects) {
        const Definition& definition = *effect.definition;
        if (!definition.role(Role::unscale) || document.source.file.empty()) continue;
        for (size_t i = 0; i < definition.own_params().size(); ++i)
            effect.tracks[i] = {{definition.params[i].initial}};
    }
    source.keeps_pixels = (document.source.keeps_pixels && grid_seeker(look)) ||
                          (footage && is_pixel_art(*footage.first().image));
    return {std::move(look), std::move(source)};
}

}  // namespace afterglow
