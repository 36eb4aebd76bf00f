// Paste a single-pass Shadertoy shader over all of this. The picture is
// iChannel0, and a @param line makes a control here too.

// @param depth number 0.01 0..0.05 step=0.001
//        How far the ripples bend the picture.

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    vec2 away = (fragCoord - 0.5 * iResolution.xy) / iResolution.y;
    float ripple = sin(40.0 * length(away) - 6.2832 * iTime);
    fragColor = texture(iChannel0, uv + depth * ripple * away / (length(away) + 0.1));
}
