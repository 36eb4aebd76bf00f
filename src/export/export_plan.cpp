#include "export/export_plan.hpp"

#include <algorithm>
#include <cmath>

#include "export/new_sheet.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "plan/console_stack.hpp"
#include "plan/sheet_plan.hpp"

namespace afterglow {
namespace {

/// One loop; or, to hold a scene's action, as many loops as that takes.
Span whole_span(const Look& look, const SourceFacts& source, double fps) {
    const double loop = look.loop_length();
    const double done = source.action ? source.action->end + 1 / fps : 0;
    if (done <= loop) return {0, loop};
    // What repeats has no seam wherever it starts, but a fade has to start with the loop.
    const double start = is_one_shot(look) ? 0 : source.action->start;
    return {start, start + std::ceil((done - start) / loop) * loop};
}

Result<std::vector<Moment>> moments_of(const Look& look, const SourceFacts& source,
                                       const ExportSettings& settings) {
    if (settings.format->is_still()) {
        return std::vector<Moment>{{look.time.value_or(0), 0, look.time.value_or(0)}};
    }
    const double fastest = settings.format->fastest_fps;
    const double fps = std::min(settings.fps.value_or(default_fps), fastest);
    const Motion& motion = source.motion;

    std::vector<Moment> moments;
    if (motion.ends_ms.empty()) {
        const Span whole = whole_span(look, source, fps);
        const Span span{settings.start.value_or(whole.start), settings.end.value_or(whole.end)};
        if (std::llround(1000 * span.start) >= std::llround(1000 * span.end)) {
            return fail("the start, ", span.start, " s, is not before the end, ", span.end,
                        " s; start earlier");
        }
        TRY(moments, schedule_loop(look, span, fps));
    } else if (motion.untimed && settings.fps) {
        // The frames have no durations of their own, so each shows once, at the rate asked for.
        TRY(moments, schedule_source(look, motion, {}));
        for (size_t i = 0; i < moments.size(); ++i)
            moments[i].delay_ms =
                static_cast<int>(std::lround((i + 1) * 1000 / fps) - std::lround(i * 1000 / fps));
    } else {
        const double own_fps = 1000.0 * motion.ends_ms.size() / motion.length_ms();
        const auto rate = settings.fps               ? std::optional(fps)
                          : own_fps > fastest + 1e-9 ? std::optional(fastest)
                                                     : std::nullopt;
        TRY(moments, schedule_source(look, motion, rate));
    }
    return std::isfinite(fastest) ? without_brief_frames(moments) : moments;
}

/// The largest width and the largest height of any frame.
Result<Size> frame_size(const Look& look, Size source, std::span<const Moment> moments,
                        int largest_side) {
    if (grid_times(look).size() == 1) moments = moments.first(1);
    Size size;
    for (const Moment& moment : moments) {
        TRY(const Plan plan, make_plan(look, source, moment.time, {.largest_side = largest_side}));
        size = {std::max(size.width, plan.size.width), std::max(size.height, plan.size.height)};
    }
    RETURN_IF_FAILED(check_size(size.width, size.height, "each frame would be "));
    return size;
}

Result<ExportPlan> plan_whole_sheet(const Look& look, const Sheet& sheet,
                                    const ExportSettings& settings, int largest_side) {
    const double time = look.time.value_or(0);
    TRY(const SheetPlan whole, plan_sheet(look, sheet, time, {.largest_side = largest_side}));
    const Size size = whole.layout->size;
    if (std::max(size.width, size.height) > settings.longest_side.value_or(limits::side))
        return fail("the sheet is ", format_size(size),
                    ", and reducing it would mix its frames; leave its size as it is");
    return ExportPlan{.file = {.format = settings.format, .size = size, .grid = size},
                      .moments = {{time, 0, time}},
                      .atlas = sheet.json ? whole.layout : nullptr};
}

Result<ExportPlan> plan_frames(const Look& look, const SourceFacts& source,
                               const ExportSettings& settings, int largest_side) {
    ExportPlan plan{.live = source.motion.live && !settings.format->is_still()};
    TRY(plan.moments, moments_of(look, source, settings));
    TRY(Size size, frame_size(look, source.size, plan.moments, largest_side));
    plan.framing.steady = size;
    if (const auto side = settings.longest_side)
        plan.framing.reduced = size = fit_within(size, {*side, *side});

    FileSpec& file = plan.file = {.format = settings.format,
                                  .size = size,
                                  .frames = static_cast<int>(plan.moments.size()),
                                  .plays = settings.plays.value_or(source.motion.plays),
                                  .packing = settings.packing};
    for (const Moment& moment : plan.moments) file.length_ms += moment.delay_ms;
    if (file.format->kind == ExportFormat::video) {
        // Players need 4:2:0, which needs even sides.
        file.size = {size.width + size.width % 2, size.height + size.height % 2};
        if (look.output && file.size != size)
            return fail("a video needs even sides; make its size ", format_size(file.size));
        const Motion& motion = source.motion;
        file.rate = motion.rate && !settings.fps ? *motion.rate : steady_rate(plan.moments);
        if (source.has_sound && !settings.mute) file.sound_start = motion.start_ms / 1000.0;
    }
    const Plan drawn =
        make_plan(look, source.size, plan.moments[0].time, {.largest_side = largest_side}).value();
    file.grid = drawn.grid;
    // A crop after the enlargement leaves the grid with another shape.
    const double rows = double(size.height) * file.grid.width / size.width;
    if (std::abs(rows - file.grid.height) > 1) file.grid = size;
    if (file.format->kind == ExportFormat::sheet) {
        const bool has_grid = source.sheet && source.sheet->cells;
        if (file.packing.columns == 0 && has_grid)
            file.packing.columns = std::min(source.sheet->cells->count.width, file.frames);
        TRY(plan.atlas, new_sheet(plan, source, look, drawn));
    }
    return plan;
}

}  // namespace

Result<ExportPlan> plan_export(const Look& look, const SourceFacts& source,
                               const ExportSettings& settings, int largest_side) {
    if (const auto& output = look.output;
        output && std::max(output->size.width, output->size.height) >
                      settings.longest_side.value_or(limits::side))
        return fail("it cannot be both ", format_size(output->size), " and at most ",
                    *settings.longest_side, " pixels; keep one");
    TRY(ExportPlan plan, source.sheet && !source.motion.moves()
                             ? plan_whole_sheet(look, *source.sheet, settings, largest_side)
                             : plan_frames(look, source, settings, largest_side));
    FileSpec& file = plan.file;
    if (std::max(file.size.width, file.size.height) > file.format->largest_side)
        return fail("a ", file.format->title, " can be at most ", file.format->largest_side,
                    " pixels a side; make it smaller");
    if (file.format->kind == ExportFormat::program) {
        TRY(file.fade, plan_rom(look, file.format->name));
        if (source.sheet)
            return fail("a program shows one screen, and this is a sheet; leave the sheet out");
    }
    file.quality = settings.quality;
    if (file.format->can_fit) file.most_bytes = settings.most_bytes;
    // An exact size stays so, unless the user says otherwise.
    file.shrink =
        look.output && settings.shrink == Shrink::either ? Shrink::frames : settings.shrink;
    if (file.most_bytes && plan.atlas)
        return fail("a sheet with JSON cannot be made smaller; leave out the largest size");
    return plan;
}

const ExportFormat* suited_format(const ExportFormat* format, const Look& look,
                                  const Motion& source) {
    const bool stands = !moves(look) && !source.moves() && !format->still_format.empty();
    return stands ? export_format_named(format->still_format) : format;
}

std::optional<Remedy> find_remedy(const Look& look, const SourceFacts& source,
                                  const ExportSettings& settings, int largest_side) {
    const auto works = [&](auto ExportSettings::* setting, auto value) {
        ExportSettings changed = settings;
        changed.*setting = value;
        return plan_export(look, source, changed, largest_side).has_value();
    };
    constexpr int largest_tried = 32;
    Look smaller = look;
    for (int scale = std::min(look.scale.value_or(0) - 1, largest_tried); scale >= 1; --scale) {
        smaller.scale = scale;
        if (plan_export(smaller, source, settings, largest_side))
            return Remedy{Remedy::Setting::scale, double(scale)};
    }
    for (const double fps : {30, 25, 20, 15, 12, 10}) {
        if (works(&ExportSettings::fps, fps)) return Remedy{Remedy::Setting::fps, fps};
    }
    for (const int side : usual_sides) {
        if (side < settings.longest_side.value_or(limits::side) &&
            works(&ExportSettings::longest_side, side))
            return Remedy{Remedy::Setting::max_side, double(side)};
    }
    const double end = settings.end.value_or(
        source.motion.moves() ? INFINITY : whole_span(look, source, default_fps).end);
    SourceFacts shorter = source;
    for (const double length : {120, 60, 30, 10, 4, 1}) {
        ExportSettings sooner = settings;
        sooner.end = settings.start.value_or(0) + length;
        if (*sooner.end >= end) continue;
        if (auto& ends = shorter.motion.ends_ms; !ends.empty())
            ends.erase(std::upper_bound(ends.begin() + 1, ends.end(), 1000 * length), ends.end());
        if (plan_export(look, shorter, sooner, largest_side))
            return Remedy{Remedy::Setting::end, *sooner.end};
    }
    return {};
}

std::string link_for_file(const Look& look) {
    std::string link = format_link(fit_to_link(without_picture(look)));
    return link.size() <= limits::link_bytes ? link : "";
}

}  // namespace afterglow
