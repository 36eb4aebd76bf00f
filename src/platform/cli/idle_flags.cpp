#include "platform/cli/idle_flags.hpp"

#include <algorithm>

namespace afterglow {

std::vector<std::string> idle_flags(const RenderFlags& flags, ExportFormat format,
                                    std::span<const Export> items) {
    const auto is_given = [&](const char* name) { return flags.look.settings.contains(name); };
    const auto scenes = std::ranges::count_if(
        items, [](const Export& item) { return item.source.document.look.scene.has_value(); });
    const bool loops =
        format == ExportFormat::gif || format == ExportFormat::apng || format == ExportFormat::webp;
    const bool is_opaque = is_video(format) || format == ExportFormat::jpeg;

    std::vector<std::string> sentences;
    const auto idle = [&](bool is_idle, std::string_view flag, std::string_view where,
                          std::string_view instead) {
        if (is_idle)
            sentences.push_back(concat("--", flag, " does nothing ", where, "; ", instead));
    };
    idle(is_given("size") && scenes == 0, "size", "for a picture, since it is a scene's resolution",
         "for a result of that size, give --output-size");
    idle(is_given("scale") && is_given("output"), "scale",
         "beside --output-size, which chooses the scale",
         "for larger cells, give --set pixelate,blocks:N");
    idle(!flags.tag.empty() && scenes == std::ssize(items), "tag", "for a scene",
         "choose a part of it with --start and --end");
    idle(is_given("time") && !is_still(format), "time", "for a file that moves",
         "to begin later, give --start");
    idle(flags.fps && is_still(format), "fps", "for a still",
         "choose its moment with --time, or give --format gif");
    idle((flags.play_once || flags.plays) && !loops, flags.play_once ? "once" : "plays",
         "for this format", "give --format gif, webp or apng");
    idle(flags.mute && !is_video(format), "mute", "for a file without sound",
         "it is for --format mp4 and webm");
    idle(flags.packing.columns > 0 && format != ExportFormat::sheet, "columns", "for this format",
         "give --format sheet");
    idle(is_given("background") && !is_opaque, "background", "for a format that keeps clear pixels",
         "it is for --format jpeg, mp4 and webm");
    idle(!flags.shrink.empty() && !flags.max_size, "shrink", "without a limit", "give --max-size");
    return sentences;
}

}  // namespace afterglow
