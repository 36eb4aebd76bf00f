#include "export/export_plan.hpp"

#include <algorithm>
#include <cmath>

#include "look/link.hpp"
#include "look/linked_picture.hpp"

namespace afterglow {
namespace {

/// All of a moving source; or one loop; or, to hold a scene's action, as many loops as that takes.
Span whole_span(const Look& look, const SourceFacts& source, double fps) {
    if (source.motion.length_ms() > 0) return {0, source.motion.length_ms() / 1000.0};
    const double done = source.action ? source.action->end + 1 / fps : 0;
    if (done <= look.loop) return {0, look.loop};
    // What repeats has no seam wherever it starts, but a fade has to start with the loop.
    const double start = arrives(look) ? 0 : source.action->start;
    return {start, start + std::ceil((done - start) / look.loop) * look.loop};
}

Result<std::vector<Moment>> moments_of(const Look& look, const SourceFacts& source,
                                       const ExportSettings& settings) {
    if (settings.format == ExportFormat::png) {
        return std::vector<Moment>{{look.time.value_or(0), 0, look.time.value_or(0)}};
    }
    const bool is_gif = settings.format == ExportFormat::gif;
    const double fastest = is_gif ? fastest_gif_fps : INFINITY;
    const double fps = std::min(settings.fps.value_or(default_fps), fastest);
    const Motion& motion = source.motion;
    const bool has_frames = motion.length_ms() > 0;

    const Span whole = whole_span(look, source, fps);
    Span span{settings.start.value_or(whole.start), settings.end.value_or(whole.end)};
    if (has_frames) span.end = std::min(span.end, whole.end);
    if (std::llround(1000 * span.start) >= std::llround(1000 * span.end)) {
        return fail("the start, ", span.start, " s, is not before the end, ", span.end,
                    " s; start earlier");
    }
    std::vector<Moment> moments;
    if (has_frames) {
        const double own_fps = motion.ends_ms.size() / whole.end;
        const auto rate = settings.fps               ? std::optional(fps)
                          : own_fps > fastest + 1e-9 ? std::optional(fastest)
                                                     : std::nullopt;
        moments = schedule_source(look, motion, span, rate);
    } else {
        TRY(moments, schedule_loop(look, span, fps));
    }
    return is_gif ? without_brief_frames(moments) : moments;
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
    if (const auto fits = check_size(size.width, size.height); !fits)
        return fail("each frame would be ", fits.error().message);
    return size;
}

}  // namespace

Result<ExportPlan> plan_export(const Look& look, const SourceFacts& source,
                               const ExportSettings& settings, int largest_side) {
    ExportPlan plan{.live = source.motion.live && settings.format != ExportFormat::png};
    TRY(plan.moments, moments_of(look, source, settings));
    TRY(Size size, frame_size(look, source.size, plan.moments, largest_side));
    plan.framing.steady = size;
    if (const auto side = settings.longest_side)
        plan.framing.reduced = size = fit_within(size, {*side, *side});

    FileSpec& file = plan.file = {.format = settings.format,
                                  .size = size,
                                  .frames = static_cast<int>(plan.moments.size()),
                                  .plays = settings.plays.value_or(source.motion.plays),
                                  .columns = settings.columns};
    for (const Moment& moment : plan.moments) file.length_ms += moment.delay_ms;
    if (is_video(file.format)) {
        // Players need 4:2:0, which needs even sides.
        file.size = {size.width + size.width % 2, size.height + size.height % 2};
        file.rate = steady_rate(plan.moments);
    }
    if (file.format == ExportFormat::sheet)
        RETURN_IF_FAILED(sheet_size(size, file.frames, file.columns));
    return plan;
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
            return Remedy{"scale", double(scale)};
    }
    for (const double fps : {30, 25, 20, 15, 12, 10}) {
        if (works(&ExportSettings::fps, fps)) return Remedy{"fps", fps};
    }
    for (const int side : usual_sides) {
        if (works(&ExportSettings::longest_side, side)) return Remedy{"max-side", double(side)};
    }
    for (const double length : {120, 60, 30, 10, 4, 1}) {
        const double end = settings.start.value_or(0) + length;
        if (works(&ExportSettings::end, end)) return Remedy{"end", end};
    }
    return {};
}

std::string link_for_file(const Look& look) {
    std::string link = format_link(fit_to_link(without_picture(look)));
    return link.size() <= limits::link_bytes ? link : "";
}

}  // namespace afterglow
