// The table of the targets that a look can be ported to. docs/extending.md says how to add one.
#pragma once

#include "core/table.hpp"
#include "port/files/template.hpp"
#include "port/port.hpp"

namespace afterglow::port {

/// Gives a target's own files, and adds to `readme` the gaps that its steps.md has.
using TargetWriter = Result<PortFiles>(const PortRequest& request, Gaps& readme);

extern const PortTarget element_target, webgl_target, love_target, godot_target, unity_target,
    retroarch_target, cube_target, fade_target, tiles_target;
TargetWriter write_element, write_webgl, write_love, write_godot, write_unity, write_retroarch,
    write_cube, write_fade, write_tiles;

struct TargetRow {
    const PortTarget* target;
    TargetWriter* write;
};

/// In the order of the page's buttons.
inline constexpr std::array target_rows = std::to_array<TargetRow>({
    {&webgl_target, write_webgl},
    {&love_target, write_love},
    {&godot_target, write_godot},
    {&unity_target, write_unity},
    {&retroarch_target, write_retroarch},
    {&cube_target, write_cube},
    {&fade_target, write_fade},
    {&tiles_target, write_tiles},
    {&element_target, write_element},
});

/// For the basis of that name: every node of a LUT, with red changing fastest, then green, then
/// blue.
Image cube_lattice();

}  // namespace afterglow::port
