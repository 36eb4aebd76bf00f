// @title    Water
// @summary  Floods the picture, and mirrors what stands above.
// @also     reflection, ripples, lake
// @category world
// @about    Each cell below the waterline is a point on a level sea, seen in perspective. Two
//           normal maps scroll across it in opposite directions and shift two lookups: the picture
//           upside down, which is the reflection, and the picture itself, which is the bottom. The
//           steeper your view, the more of the bottom you see.
//
// @param level number 0.65 0..1
//        Where the waterline is, down the picture.
// @param wave number 0.04 0..1 step=0.005 log
//        How far the broad waves bend what you see.
// @param ripple number 0.008 0..0.1 step=0.001
//        How far the fine ripples do.
// @param wind number 0.25 -2..2 step=0.05
//        Tiles of broad waves that pass in a second.
// @param shininess number 300 1..2000 step=1 log
//        How small and sharp the sun's glints are.
// @param sun number 0.5 -1..2
//        Where the sun stands, across the picture.
// @param tint color 1470a8
//        The colour of deep water.
// @param murk number 0.7 0..1
//        How far that colour hides the bottom.
//
// @table broad broad-ripples
// @table fine fine-ripples
// @moves wind
// @stage sample flood

const float EYE_HEIGHT = 18.0;
const float HORIZON = 0.15;  // picture heights above the waterline
const float SUN_HEIGHT = 0.3;

// Each table repeats its first row and column at the end, so that filtering has no seam.
vec2 in_tile(vec2 place, ivec2 size) {
    return fract(place) * vec2(size - 1) + 0.5;
}

// A cell with its colour weighted by alpha. Beyond an edge the picture is mirrored.
vec4 look_up(vec2 place) {
    vec2 size = vec2(grid);
    vec4 found = fetch(ivec2(size - abs(size - abs(place))));
    return vec4(found.rgb * found.a, found.a);
}

vec4 flood(ivec2 cell) {
    vec2 place = vec2(cell) + 0.5;
    float height = float(grid.y);
    float waterline = floor(level * height + 0.5);
    if (place.y < waterline) return fetch(cell);

    // The point of the sea that this cell shows.
    float across = (place.x - 0.5 * float(grid.x)) / height;
    float down = (place.y - waterline) / height;
    float range = EYE_HEIGHT / (down + HORIZON);
    vec2 point = vec2(across * range, -range);
    vec3 to_eye = normalize(vec3(-across, 1.0, 1.4 * down + 0.03));
    vec3 to_sun = normalize(vec3((sun - 0.5) * float(grid.x) / height, -1.0, SUN_HEIGHT));

    // The ripples, which die away at the waterline.
    vec3 swell = ripple_normal(broad_smooth(in_tile(broad_ripple_place(point, wind * time), broad_size)));
    vec3 chop = ripple_normal(fine_smooth(in_tile(fine_ripple_place(point, wind * time), fine_size)));
    vec2 shift = ripple_shift(swell, chop, wave, ripple, range) * height * min(0.15 + 8.0 * down, 1.0);

    // The two lookups, each kept to its own side of the waterline.
    vec4 above = look_up(vec2(place.x + shift.x, waterline - abs(place.y - waterline + shift.y)));
    vec4 below = look_up(vec2(place.x + shift.x, waterline + abs(place.y - waterline + shift.y)));
    vec3 reflected = sunlit_reflection(above.rgb, swell, to_eye, to_sun, shininess);
    vec3 refracted = mix(below.rgb, tint * below.a, murk);

    float alpha = mix(above.a, below.a, to_eye.z);
    return vec4(water_blend(refracted, reflected, to_eye) / max(alpha, 0.0001), alpha);
}
