// The target may be larger than this pass's grid.
ivec2 cell = ivec2(v_place * {{given}}OutputSize.xy);
o_color = vec4(0.0);
if (all(lessThan(cell, target_size))) o_color = shade(cell);
