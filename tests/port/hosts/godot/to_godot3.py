"""Renames what Godot 4 renamed, so that Godot 3 can run the ports' own shaders and scripts."""

import re
from pathlib import Path

SHADER = [
    (r" : filter_linear, repeat_disable", ""),
    # Godot 3 has no unsigned literals, and reads the others as 32-bit signed ones.
    (r"\b(\d+)u\b", lambda m: f"(uint({int(m[1]) >> 16}) * uint(65536) + uint({int(m[1]) & 65535}))"),
]

SCRIPT = [
    (r"@(export_group|warning_ignore).*", ""),
    (r"@export\w*(\(.*?\))? ", ""),
    (r"\bTexture2D\b", "Texture"),
    (r"\bSubViewport\b", "Viewport"),
    (r"(?<=uniform, )Vector2i\((.*)\)\)", r"PoolIntArray([\1]))"),
    (r"\bVector2i\b", "Vector2"),
    (r"instantiate", "instance"),
    (r"_canvas\.size", "_canvas.rect_size"),
    (r"use_hdr_2d = (.*)", r"usage = Viewport.USAGE_3D_NO_EFFECTS if \1 else Viewport.USAGE_2D"),
    (r"set_shader_parameter", "set_shader_param"),
    # What Godot 4 does unasked: rows from the top, and no conversion of the colours.
    (r"(\tviewport\.)transparent_bg = true", r"\g<0>\n\1render_target_v_flip = true\n\1keep_3d_linear = true"),
    (r"(\t)viewport\.add_child", r"\1viewport.get_texture().flags = Texture.FLAG_FILTER\n\g<0>"),
    # Only the editor imports files.
    (r"\bload\(", "get_tree().open("),
]

for pattern, rules in [("*.gdshader", SHADER), ("afterglow.gd", SCRIPT)]:
    for path in Path().rglob(pattern):
        text = path.read_text()
        for old, new in rules:
            text = re.sub(old, new, text)
        path.write_text(text)
