// @title    Bloom
// @summary  Bright things glow.
// @also     glow, halation, neon
// @category lens
// @about    A lens scatters a little of all light, which shows only around what is very bright. So
//           the bright parts are copied out, blurred, and added back.
//
//           A glow has no detail, so the copy is only about 128 cells high however large the
//           picture is. Each pixel is read once to make it, and once more to receive its light.
//
// @param strength number 0.9 0..4
//        How bright the glow is.
// @param threshold number 0.6 0..1
//        How bright a colour must be to glow.
// @param radius number 3 0.5..15 step=0.1 log
//        How far the glow spreads, in percent of the picture's shorter side.
// @param tint color ffffff
//        The glow's colour. Orange gives the halation of film.
//
// @stage buffer patches shrink=4 half
// @stage buffer bright shrink=4 half
// @stage buffer across shrink=4 half
// @stage buffer glow   shrink=4
// @stage sample add_glow

const float CORE = 0.35;  // the share of the glow that stays close to its source

int factor() {
    return max(shorter_side() >> 7, 4);
}

// A cell of the copy is gathered in two steps, through so many patches a side. A GPU reads far faster
// while its neighbouring threads stay close together.
int parts() {
    return factor() >> 2;
}

// The light above the threshold. Squaring a stored value is near enough to linear light.
vec4 patches(ivec2 cell) {
    ivec2 each = ivec2(parts(), parts());
    ivec2 first = divide(cell * factor(), each);
    ivec2 count = (factor() & 3) == 0 ? ivec2(4, 4) : divide((cell + 1) * factor(), each) - first;
    float slope = 1.0 / max(1.0 - threshold, 0.001);
    vec3 sum = vec3(0.0, 0.0, 0.0);
    for (int y = 0; y < count.y; y++) {
        for (int x = 0; x < count.x; x++) {
            vec4 tap = fetch(first + ivec2(x, y));
            float over = max(max(tap.r, max(tap.g, tap.b)) - threshold, 0.0) * slope;
            sum += tap.rgb * tap.rgb * (tap.a * over);
        }
    }
    return vec4(sum, float(count.x * count.y));
}

vec4 bright(ivec2 cell) {
    int side = parts() * in_reduced(cell, factor());
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            // The last cells may reach beyond the picture, whose edge then repeats.
            ivec2 at = cell * side + ivec2(x, y);
            if (at.x < patches_size.x && at.y < patches_size.y) {
                sum += patches_at(at);
            } else {
                sum += patches(at);
            }
        }
    }
    return vec4(unweigh(sum), 1.0);
}

// The blur, one axis at a time. Alpha adds up the weights.
vec4 across(ivec2 cell) {
    float sigma = percent(radius) / float(factor());
    int reach = bell_reach(sigma) * in_reduced(cell, factor());
    ivec2 last = last_reduced(factor());
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int i = -reach; i <= reach; i++) {
        sum += bell(float(i), sigma) * bright_at(min(cell + ivec2(i, 0), last));
    }
    return sum / sum.a;
}

// The wide halo and a tight core, as a square root, which keeps faint light from banding.
vec4 glow(ivec2 cell) {
    float sigma = percent(radius) / float(factor());
    int reach = bell_reach(sigma) * in_reduced(cell, factor());
    ivec2 last = last_reduced(factor());
    vec4 halo = vec4(0.0, 0.0, 0.0, 0.0);
    for (int i = -reach; i <= reach; i++) {
        halo += bell(float(i), sigma) * across_at(min(cell + ivec2(0, i), last));
    }
    vec4 core = vec4(0.0, 0.0, 0.0, 0.0);
    for (int i = 0; i < 4 * in_reduced(cell, factor()); i++) {
        core += bright_smooth(min(vec2(cell + ivec2(i & 1, i >> 1)), vec2(last) + 0.5));
    }
    vec3 light = strength * tint * tint * mix(unweigh(halo), unweigh(core), CORE);
    return sqrt(vec4(light, max(light.r, max(light.g, light.b))));
}

// The glow fills a share of what each channel lacks, so nothing clips. Alpha is treated alike.
vec4 add_glow(ivec2 cell) {
    vec4 own = weigh(fetch(cell));
    vec4 added = glow_smooth(place_in_reduced(cell, factor()));
    vec4 lit = sqrt(own * own + added * added * (1.0 - own * own));
    return vec4(unweigh(lit), lit.a);
}
