vec4 color = shade(ivec2(v_place * vec2(target_size)));
o_color = vec4(color.rgb * color.a, 1.0);
