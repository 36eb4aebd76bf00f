#include "fit/survey.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "console/fit/stage.hpp"
#include "console/recognize.hpp"
#include "core/hash.hpp"
#include "effect/routine.hpp"
#include "image/resample.hpp"
#include "look/link.hpp"
#include "palette/main_color.hpp"
#include "plan/exact_size.hpp"
#include "plan/sheet_plan.hpp"
#include "work/art_grid_text.hpp"
#include "work/table_cache.hpp"

namespace afterglow {
namespace {

using Kind = Survey::Kind;

/// A palette is extracted from at most a square of this side.
constexpr double extraction_side = 1024;
/// @samples has this many across and down.
constexpr int sample_side = 48;
/// A frame with more contrast is not blank, however much the others have.
constexpr double faint_contrast = 8;

std::vector<Instant> spread_instants(const Look& look, const Footage& source) {
    const Motion& motion = source.motion();
    const bool has_frames = !look.scene && !motion.ends_ms.empty();
    if (!has_frames && !motion.live && !moves(look)) return {Instant{}};

    // A sprite's frames cost little, and any one may have colours of its own.
    constexpr int64_t largest_sprite = int64_t{128} * 128;
    const size_t most = has_frames && source.size().area() <= largest_sprite ? 64 : 12;
    const bool takes_each = has_frames && motion.ends_ms.size() <= most && !moves(look);
    const size_t count = takes_each ? motion.ends_ms.size() : most;
    const double length = motion.length_ms() > 0 ? motion.length_ms() / 1000.0 : look.loop_length();
    std::vector<Instant> instants;
    for (size_t i = 0; i < count; ++i) {
        const double share = (static_cast<double>(i) + 0.5) / static_cast<double>(count);
        instants.push_back({share * look.loop_length(),
                            takes_each ? (motion.ends_ms[i] - 1) / 1000.0 : share * length});
    }
    return instants;
}

/// It draws what the effect's cpu stage is given.
Layer up_to_cpu_stage(Layer effect) {
    Definition shortened = *effect.definition;
    shortened.stages.pop_back();
    for (size_t i = shortened.own_params().size(); i < shortened.params.size(); ++i)
        effect.tracks[i] = {{shortened.params[i].initial}};
    effect.definition = std::make_shared<const Definition>(std::move(shortened));
    return effect;
}

double contrast_of(const Image& frame) {
    const Image few = resample_nearest(frame, fit_within(frame.size(), {96, 96}));
    const auto count = static_cast<double>(few.size().area());
    double most = 0;
    for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
        const auto level = [channel](Color color) { return color.*channel * color.a / 255.0; };
        double mean = 0;
        for (const Color color : few.pixels()) mean += level(color) / count;
        double spread = 0;
        for (const Color color : few.pixels()) spread += std::abs(level(color) - mean) / count;
        most = std::max(most, spread);
    }
    return most;
}

/// On an even lattice: each cell, and beside it its neighbours to the right and below.
Image samples_of(const Image& frame) {
    const auto [width, height] = frame.size();
    const int reach = 1 + std::min(width, height) / 200;
    Image samples({3 * sample_side, sample_side});
    for (int row = 0; row < sample_side; ++row) {
        for (int column = 0; column < sample_side; ++column) {
            const int x = (2 * column + 1) * width / (2 * sample_side);
            const int y = (2 * row + 1) * height / (2 * sample_side);
            samples.at(3 * column, row) = frame.at(x, y);
            samples.at(3 * column + 1, row) = frame.at(std::min(x + reach, width - 1), y);
            samples.at(3 * column + 2, row) = frame.at(x, std::min(y + reach, height - 1));
        }
    }
    return samples;
}

/// Each sample is from one of the frames. They are sorted, since they go into ports, and must not
/// be a picture of the source there.
Image shuffled_samples(std::span<const Image> frames) {
    using Sample = std::array<uint32_t, 3>;
    std::vector<Sample> samples(size_t{sample_side} * sample_side);
    for (size_t i = 0; i < 3 * samples.size(); ++i) {
        const Color color = frames[scramble(i / 3) % frames.size()].pixels()[i];
        samples[i / 3][i % 3] = color.a > 0 ? std::bit_cast<uint32_t>(color) : 0;
    }
    std::ranges::sort(samples);
    Image sorted(frames[0].size());
    for (size_t i = 0; Color& color : sorted.pixels()) {
        color = std::bit_cast<Color>(samples[i / 3][i % 3]);
        ++i;
    }
    return sorted;
}

Bytes enclosing_bounds(std::span<const SurveyedFrame> frames) {
    std::vector<PixelRect> all = frames[0].shown;
    for (const SurveyedFrame& frame : frames) {
        if (frame.shown.size() == all.size())
            std::ranges::transform(all, frame.shown, all.begin(), enclose);
    }
    const auto* first = reinterpret_cast<const uint8_t*>(all.data());
    return {first, first + std::span(all).size_bytes()};
}

Picture noted(Bytes notes) {
    Picture picture = make_picture({});
    picture.notes = std::make_shared<const Bytes>(std::move(notes));
    return picture;
}

/// A grid that was found on the survey's frame at that time, as it lies on the source's frames.
ArtGrid grid_on_source(ArtGrid grid, const Survey& survey, Size source, double time) {
    const PlanOptions options{.framing = {.unenlarged = true}};
    if (const Footage& footage = survey.assets.source; footage.is_whole_sheet()) {
        const SheetFrame first =
            plan_sheet(survey.look, *footage.sheet(), time, options).value().layout->frames[0];
        grid.x.offset += first.x - first.stored.x;
        grid.y.offset += first.y - first.stored.y;
        source = footage.sheet()->frames[0].size;
    }
    const Plan plan = make_plan(survey.look, source, time, options).value();
    const auto corner = plan.source_point({grid.x.offset, grid.y.offset});
    const auto next = plan.source_point({grid.x.offset + grid.x.size, grid.y.offset + grid.y.size});
    return {{next[0] - corner[0], corner[0]}, {next[1] - corner[1], corner[1]}};
}

FuturePicture find_grid(const Survey& survey, SurveyedFrame frame, Size source, Worker& worker) {
    FuturePicture future = pending<Picture>();
    worker.post({TaskKind::find_grid, {.image = std::move(frame.image)}},
                filler(future, [survey, source, time = frame.time](Parcel&& parcel) {
                    std::optional<ArtGrid> grid = parse_art_grid(parcel.words[0]);
                    if (grid) grid = grid_on_source(*grid, survey, source, time);
                    const std::string text = format_art_grid(grid);
                    return noted({text.begin(), text.end()});
                }));
    return future;
}

}  // namespace

Survey make_survey(Kind kind, const Look& look, size_t place, Assets assets, uint64_t source_id) {
    Survey survey{kind,
                  0,
                  {},
                  stack_above(look, place),
                  {.unenlarged = kind != Kind::bounds},
                  std::move(assets)};
    Look& above = survey.look;
    if (kind == Kind::screen) {
        const Settings console = evaluate(look.effects[place], 0);
        survey.words = words_of(console.definition->stages.back().call, console);
        survey.words[0] = console_survey_name;
        above.effects.push_back(up_to_cpu_stage(look.effects[place]));
    }
    // What cannot show in the frames must not call for another survey.
    above.background = {};
    const auto enlarges = [](const Layer& effect) { return effect.definition->screen_pitch > 0; };
    if (survey.framing.unenlarged && std::ranges::none_of(above.effects, enlarges))
        above.scale.reset();

    // All of a sprite's animations are measured together, so that they suit each other.
    Footage& source = survey.assets.source;
    if (source.motion().cycles && !source.tags().empty()) source = source.tagged("").value();
    if (kind == Kind::screen) source = source.played();
    survey.instants = spread_instants(above, source);

    Signature key;
    // A still must lose nothing at its own moment.
    if (kind == Kind::bounds && look.time && moves(look)) {
        survey.instants.push_back({*look.time, *look.time});
        key.add(*look.time);
    }
    key.add(static_cast<int>(kind)).add(source_id).add(format_link(above));
    key.add(format_art_grid(above.found_grid));
    if (const auto& output = above.output)
        key.add(output->places->framed).add(output->places->stretchable.value_or(SIZE_MAX));
    for (const Layer* layer : active_layers(above)) key.add(layer->definition->hash);
    for (const auto& [name, file] : survey.assets.files) key.add(name);
    survey.key = key.value();
    return survey;
}

SurveyedFrame digest(const Survey& survey, const Image& frame, double time) {
    if (survey.kind == Kind::bounds) return {};
    const auto side = static_cast<int>(extraction_side / std::sqrt(survey.instants.size()));
    return {survey.kind == Kind::colors || survey.kind == Kind::main_color
                ? resample_nearest(frame, fit_within(frame.size(), {side, side}))
            : survey.kind == Kind::samples ? samples_of(frame)
                                           : frame,
            contrast_of(frame), time};
}

FuturePicture conclude(const Survey& survey, std::vector<SurveyedFrame> frames, Size source,
                       Worker& worker) {
    if (frames.empty()) return ready_future(Picture{});
    if (survey.kind == Kind::bounds) return ready_future(noted(enclosing_bounds(frames)));
    const auto clearest = std::ranges::max_element(frames, {}, &SurveyedFrame::contrast);
    if (survey.kind == Kind::grid) return find_grid(survey, std::move(*clearest), source, worker);

    const Size size = clearest->image.size();
    const double least = std::min(clearest->contrast / 4, faint_contrast);
    std::vector<Image> images;
    for (SurveyedFrame& frame : frames) {
        if (frame.contrast < least) continue;
        // Keyframes may change the grid.
        images.push_back(frame.image.size() == size ? std::move(frame.image)
                                                    : resample_nearest(frame.image, size));
    }
    if (survey.kind == Kind::samples) return ready_future(make_picture(shuffled_samples(images)));
    if (survey.kind == Kind::main_color) {
        for (Image& image : images) image = without_key_color(std::move(image));
        const std::string text = format_color(main_color_of(images));
        return ready_future(noted({text.begin(), text.end()}));
    }
    const Size count{1, static_cast<int>(images.size())};
    Image column = join_tiles(std::move(images), count);
    if (survey.kind == Kind::colors) return ready_future(make_picture(std::move(column)));

    std::vector<std::string> words = survey.words;
    words.push_back(format_size(count));
    FuturePicture future = pending<Picture>();
    worker.post({TaskKind::routine, {std::move(words), std::move(column)}},
                filler(future, [](Parcel&& parcel) { return noted(std::move(parcel.bytes)); }));
    return future;
}

void record(Kind kind, const Picture& measurement, Look& look, size_t place) {
    if (kind == Kind::colors) look.effects[place].measured.colors = measurement;
    if (kind == Kind::samples) look.effects[place].measured.samples = measurement;
    if (kind == Kind::screen) look.effects[place].measured.screen = measurement;
    if (!measurement.notes || measurement.notes->empty()) return;
    const Bytes& notes = *measurement.notes;
    if (kind == Kind::grid) look.found_grid = parse_art_grid(text_of(notes));
    if (kind == Kind::main_color)
        look.effects[place].track(Role::main, main_color) = {{parse_color(text_of(notes)).value()}};
    if (kind != Kind::bounds) return;
    look.shown_bounds.resize(notes.size() / sizeof(PixelRect));
    std::memcpy(look.shown_bounds.data(), notes.data(), notes.size());
}

}  // namespace afterglow
