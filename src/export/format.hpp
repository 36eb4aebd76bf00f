// The kinds of file that an export can be. They are listed in export/formats.hpp.
#pragma once

#include <cmath>
#include <span>
#include <string>
#include <string_view>

#include "core/limits.hpp"

namespace afterglow {

/// The quality of a lossy file that is given none. Above 90, a JPEG keeps the full resolution of
/// its colour, which pixel art needs.
inline constexpr int usual_quality = 92;

struct ExportFormat {
    enum Kind {
        still,
        animation,  ///< it counts how often it plays
        video,      ///< ffmpeg or the browser encodes it
        sheet,
        frames,  ///< a file for each
        program  ///< for a real machine; each console lists its own
    };
    enum Quality { lossless, lossless_unless_asked, lossy };

    /// For --format.
    std::string_view name;
    /// For the page's menu.
    std::string_view title;
    Kind kind = still;
    /// With spaces between. The first is the one that we give a file.
    std::string_view endings;
    std::string_view media_type = "application/octet-stream";
    Quality quality = lossless;
    /// Whether it has no alpha, so that clear pixels take the look's background.
    bool is_opaque = false;
    /// Whether it can be fitted into a number of bytes.
    bool can_fit = false;
    bool carries_link = false;
    int largest_side = limits::side;
    double fastest_fps = INFINITY;
    /// The format to use when nothing moves and only a file's ending has chosen this one.
    std::string_view still_format;

    [[nodiscard]] bool is_still() const { return kind == still || kind == program; }
    [[nodiscard]] std::string_view ending() const { return endings.substr(0, endings.find(' ')); }
};

/// The table's, and then the consoles' programs.
std::span<const ExportFormat> export_formats();
/// By its name, or else by one of its endings without the dot. Null if there is none.
const ExportFormat* export_format_named(std::string_view name);

}  // namespace afterglow
