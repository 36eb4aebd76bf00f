// @title    Night vision
// @summary  Noisy green goggles with rolling lines.
// @also     noise, infrared, NVG
// @category lens
// @about    Four cheap tricks in a row: a coarse sensor that sparkles, one phosphor colour, bands
//           that roll down the picture, and a mask of two overlapping circles.
//
// @param cell int 3 1..32
//        The side of a sensor cell.
// @param noise number 1 0..2
//        How much the sensor sparkles.
// @param tint color 33ff55
//        The phosphor's colour.
// @param strength number 0.9 0..1
//        How far the picture takes on the tint.
// @param lines number 5 0..100 step=0.1 log
//        How many dark bands there are.
// @param speed number 3 -20..20 step=0.25
//        Bands that pass in a second.
// @param radius number 0.42 0..2
//        A lens's radius, in picture heights.
// @param edge number 0.03 0..0.5 step=0.005
//        The width of a lens's soft rim, in picture heights.
// @param fit flag 0
//        Shrinks the lenses, where need be, to fit a narrow picture.
//
// @moves noise speed
// @keeping cell:1
// @stage sample goggles

const float LENS_SPACING = 0.7;  // from the centre, in radii
const float TIE = 0.00001;       // keeps a row that lies exactly on a band's hard edge inside it

// How much light a lens lets through at `offset` from its centre.
float lens(vec2 offset, float zoom) {
    float rim = clamp((radius - length(offset) / zoom) / max(edge, 0.000001), 0.0, 1.0);
    return smoothstep(0.0, 1.0, rim);
}

vec4 goggles(ivec2 at) {
    vec4 own = fetch(at);
    vec2 place = vec2(at) + 0.5;
    float height = float(grid.y);

    // The sensor. It does not see the colour hidden under a clear cell.
    vec4 corner = fetch(at - wrap(at, ivec2(cell, cell)));
    vec3 sensed = (corner.a > 0.0 ? corner.rgb : own.rgb) * (1.0 + noise * white_noise(at));
    vec3 phosphor = mix(sensed, (sensed.r + sensed.g + sensed.b) / 3.0 * tint, strength);

    // The rolling bands.
    float phase = fract(lines * (1.0 - place.y / height) + speed * time + TIE);
    float scan = min(1.0, smoothstep(0.1, 0.2, phase) + 0.3);
    vec3 color = mix(own.rgb / 2.0, phosphor, scan);

    // The two lenses.
    float reach = max((1.0 + LENS_SPACING) * radius * height, 0.000001);
    float zoom = fit ? min(1.0, 0.5 * float(grid.x) / reach) : 1.0;
    vec2 from_center = (place - 0.5 * vec2(grid)) / height;
    vec2 eye = vec2(LENS_SPACING * radius * zoom, 0.0);
    float seen = min(1.0, lens(from_center - eye, zoom) + lens(from_center + eye, zoom));

    return vec4(color * seen, own.a);
}
