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
inline constexpr size_t link_bytes = 32'768;
/// The most pixels that we write into a link, and so read from one: as its source, and for a
/// parameter.
inline constexpr int64_t linked_source_pixels = 1 << 21;
inline constexpr int64_t linked_value_pixels = 1 << 18;
inline constexpr int loop_frames = 3'600;
inline constexpr int sheet_frames = 65'536;
/// The padding and the extrusion of a sheet that we pack.
inline constexpr int sheet_gap = 64;
inline constexpr int atlas_frames = 16'384;
inline constexpr size_t atlas_bytes = size_t{8} << 20;

}  // namespace afterglow::limits
