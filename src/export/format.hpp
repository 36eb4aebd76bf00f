// The kinds of file that an export can be.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace afterglow {

enum class ExportFormat {
    png,
    jpeg,
    webp_still,
    gif,
    webp,
    apng,
    mp4,
    webm,
    sheet,
    frames,
    // For real machines, by their files' endings.
    nes,
    gb,
    gbc,
    sfc,
    gen,
    sms,
    prg,
    tap,
    scr
};
inline constexpr std::array<std::string_view, 19> export_format_names = {
    "png", "jpeg", "webp-still", "gif", "webp", "apng", "mp4", "webm", "sheet", "frames",
    "nes", "gb",   "gbc",        "sfc", "gen",  "sms",  "prg", "tap",  "scr"};

constexpr std::string_view name_of(ExportFormat format) {
    return export_format_names.at(static_cast<size_t>(format));
}

/// "jpg" is JPEG too.
constexpr std::optional<ExportFormat> export_format_named(std::string_view name) {
    const auto found = std::ranges::find(export_format_names, name == "jpg" ? "jpeg" : name);
    if (found == export_format_names.end()) return {};
    return static_cast<ExportFormat>(found - export_format_names.begin());
}

constexpr bool is_rom(ExportFormat format) { return format >= ExportFormat::nes; }
constexpr bool is_still(ExportFormat format) {
    return format <= ExportFormat::webp_still || is_rom(format);
}
constexpr bool is_webp(ExportFormat format) {
    return format == ExportFormat::webp || format == ExportFormat::webp_still;
}
constexpr bool is_video(ExportFormat format) {
    return format == ExportFormat::mp4 || format == ExportFormat::webm;
}
/// Whether it can be fitted into a number of bytes.
constexpr bool can_fit(ExportFormat format) {
    return format == ExportFormat::gif || is_webp(format) || is_video(format);
}
constexpr bool carries_link(ExportFormat format) {
    return format == ExportFormat::png || format == ExportFormat::apng ||
           format == ExportFormat::sheet || format == ExportFormat::frames;
}

}  // namespace afterglow
