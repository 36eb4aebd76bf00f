// The table of the formats that an export can have. docs/extending.md says how to add one.
#pragma once

#include "core/table.hpp"
#include "export/file.hpp"
#include "export/schedule.hpp"

namespace afterglow::exports {

using enum ExportFormat::Kind;
using enum ExportFormat::Quality;

/// The frame has no colour under its clear pixels.
using StillEncoder = Result<Bytes>(const ExportFrame& frame, const FileSpec& file);
StillEncoder png_file, jpeg_file;

/// It has one of the two encoders, unless it is a video.
struct Row {
    ExportFormat format;
    StillEncoder* encode_still = nullptr;
    const MovieCodec* movie_codec = nullptr;
};

// In the order of the page's menu.
// clang-format off
inline constexpr std::array rows = std::to_array<Row>({
    {{.name = "png", .title = "PNG still", .endings = ".png", .media_type = "image/png",
      .carries_link = true}, png_file},
    {{.name = "jpeg", .title = "JPEG still", .endings = ".jpg .jpeg", .media_type = "image/jpeg",
      .quality = lossy, .is_opaque = true}, jpeg_file},
    {{.name = "webp-still", .title = "WebP still", .endings = ".webp", .media_type = "image/webp",
      .quality = lossless_unless_asked, .can_fit = true, .largest_side = limits::webp_side}, {}, &webp_codec},
    {{.name = "gif", .title = "GIF", .kind = animation, .endings = ".gif", .media_type = "image/gif",
      .quality = lossless_unless_asked, .can_fit = true, .fastest_fps = fastest_gif_fps}, {}, &gif_codec},
    {{.name = "webp", .title = "WebP loop", .kind = animation, .endings = ".webp", .media_type = "image/webp",
      .quality = lossless_unless_asked, .can_fit = true, .largest_side = limits::webp_side,
      .still_format = "webp-still"}, {}, &webp_codec},
    {{.name = "apng", .title = "Animated PNG", .kind = animation, .endings = ".apng .png",
      .media_type = "image/apng", .carries_link = true}, {}, &apng_codec},
    {{.name = "mp4", .title = "MP4 video", .kind = video, .endings = ".mp4", .media_type = "video/mp4",
      .quality = lossy, .is_opaque = true, .can_fit = true}},
    {{.name = "webm", .title = "WebM video", .kind = video, .endings = ".webm", .media_type = "video/webm",
      .quality = lossy, .is_opaque = true, .can_fit = true}},
    {{.name = "sheet", .title = "Sprite sheet", .kind = sheet, .endings = ".png", .media_type = "image/png",
      .carries_link = true}, {}, &sheet_codec},
    {{.name = "frames", .title = "Numbered PNGs", .kind = frames, .endings = ".png", .media_type = "image/png",
      .carries_link = true}, png_file},
});
// clang-format on

}  // namespace afterglow::exports
