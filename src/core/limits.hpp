// The product's limits. Each is checked before anything is allocated; docs/formats.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace afterglow::limits {

inline constexpr size_t file_bytes = size_t{256} << 20;
inline constexpr int side = 16'384;
inline constexpr int webp_side = 16'383;
inline constexpr int64_t pixels = 120'000'000;
inline constexpr int palette_colors = 256;
inline constexpr int lut_side = 65;
inline constexpr int effects = 32;
inline constexpr size_t text_lines = 32;
inline constexpr int text_columns = 120;
inline constexpr size_t link_bytes = 32'768;
/// The most pixels that we write into a link, and so read from one: as its source, and for a
/// parameter.
inline constexpr int64_t linked_source_pixels = 1 << 21;
inline constexpr int64_t linked_value_pixels = 1 << 18;
/// An effect that a look carries: its text, once inflated, and the lines of its header.
inline constexpr size_t carried_bytes = 65'536;
inline constexpr size_t carried_params = 64;
inline constexpr size_t carried_stages = 16;
/// A RetroArch preset. The counts are RetroArch's own.
inline constexpr int preset_passes = 64;
inline constexpr size_t preset_pictures = 64;
inline constexpr size_t preset_params = 1'024;
inline constexpr size_t preset_nesting = 16;
/// Its files; the text of all its passes with their includes; its pictures; and its targets.
inline constexpr size_t preset_bytes = size_t{128} << 20;
inline constexpr size_t preset_text_bytes = size_t{64} << 20;
inline constexpr int64_t preset_picture_pixels = 120'000'000;
inline constexpr int64_t preset_target_bytes = 4'000'000'000;
inline constexpr int loop_frames = 3'600;
inline constexpr int sheet_frames = 65'536;
/// The padding and the extrusion of a sheet that we pack.
inline constexpr int sheet_gap = 64;
/// Any animation that opens can be saved as an atlas that opens.
inline constexpr int animation_frames = 100'000;
inline constexpr size_t atlas_bytes = size_t{64} << 20;

}  // namespace afterglow::limits
