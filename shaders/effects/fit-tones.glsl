// @title    Fit tones
// @summary  Spreads any picture's tones from black to white, so that a dark, pale or backlit one uses a whole palette.
// @also     auto levels, auto contrast, equalize, normalize, exposure, histogram
// @category tone
// @about    The picture's tones are counted, and those that hold detail count most. A curve then gives
//           each tone room by its count: a face in the shade gains contrast, an empty sky gives some
//           up, and tones that the picture lacks get none. Pale colours are strengthened likewise.
//
//           A moving picture is measured once, on frames from all over it, so that what stands still
//           stays the same and a fade stays a fade.
//
// @param amount number 1 0..1
//        How far the tones are moved.
// @param balance number 0.4 0..1
//        At 0 the tones are only stretched. More gives room to those that hold the detail.
// @param vivid number 0.5 0..1
//        How much the colours of a pale picture are strengthened.
// @param measure choice whole-clip whole-clip|first-frame|each-frame
//        Each frame follows a video from shot to shot, but lets what stands still change.
//
// @example balance:1,vivid:1
// @keeping rests
// @samples clip when=measure:whole-clip
// @stage buffer survey size=48x96 half
// @stage buffer tally size=32x2 half
// @stage buffer curve size=33x1 half
// @stage point apply_curve

const int SAMPLES = 48;        // across and down
const int BINS = 32;
const float STRAY = 0.006;     // the share of the picture, at each end, that may clip
const float STEEPEST = 3.5;    // of the plain stretch
const float LEFT_DARK = 0.4;   // how much stays of the gap below the darkest tone
const float LEFT_LIGHT = 0.1;  // and of that above the lightest
const float MIDDLE = 0.52;     // the mean brightness to aim for
const float VIVID = 0.22;      // the strength of colour to aim for

// A sample is three cells: its own, and its neighbours to the right and below. The upper half of the
// survey stands for all frames, and the lower is of this one, in case those are blank.
vec4 sampled(ivec2 at, int which) {
    bool for_all = at.y < SAMPLES;
    if (for_all && clip_size.x > 0) return clip_at(ivec2(3 * at.x + which, at.y));
    ivec2 cell = divide((2 * ivec2(at.x, at.y % SAMPLES) + 1) * input_size, ivec2(2 * SAMPLES, 2 * SAMPLES));
    cell += (1 + shorter_side() / 200) * ivec2(which % 2, which / 2);
    return for_all && measure == MEASURE_FIRST_FRAME ? fetch_first(cell) : fetch(cell);
}

// A sample's brightness, its detail, its strength of colour and its alpha.
vec4 survey(ivec2 at) {
    vec4 own = sampled(at, 0);
    vec3 yuv = to_yuv(own.rgb);
    float detail = abs(yuv.x - luma(or_else(sampled(at, 1), own.rgb))) +
                   abs(yuv.x - luma(or_else(sampled(at, 2), own.rgb)));
    return vec4(yuv.x, min(0.1 + 25.0 * detail, 1.0), length(yuv.yz) / (yuv.x + 0.25), own.a);
}

// A bin's share of the samples, of their detail, and of their colour squared. A sample is split
// between the two nearest bins, so the curve has no jumps.
vec4 tally(ivec2 at) {
    vec3 sum = vec3(0.0, 0.0, 0.0);
    vec2 all = vec2(0.0001, 0.0001);
    for (int y = 0; y < SAMPLES; y++) {
        for (int x = 0; x < SAMPLES; x++) {
            vec4 found = survey_at(ivec2(x, y + SAMPLES * at.y));
            float bin = clamp(found.x * float(BINS) - 0.5, 0.0, float(BINS - 1));
            sum += found.a * max(1.0 - abs(bin - float(at.x)), 0.0) * vec3(1.0, found.y, found.z * found.z);
            all += found.a * vec2(1.0, found.y);
        }
    }
    return vec4(sum / all.xyx, 1.0);
}

// The brightness below which this share of the picture lies.
float percentile(float share, int row) {
    float level = 0.0;
    float below = 0.0;
    for (int bin = 0; bin < BINS; bin++) {
        float count = tally_at(ivec2(bin, row)).x;
        level += clamp((share - below) / max(count, 0.00001), 0.0, 1.0);
        below += count;
    }
    return level / float(BINS);
}

// At each bin's lower edge: the new brightness, and the gain of colour.
vec4 curve(ivec2 at) {
    int row = percentile(1.0 - STRAY, 0) - percentile(STRAY, 0) > 3.0 / float(BINS) ? 0 : 1;
    float low = percentile(STRAY, row);
    float high = percentile(1.0 - STRAY, row);
    float tone = float(at.x) / float(BINS);

    // Each bin within the range gets an even part of the room, and a part by its detail.
    float room_below = 0.0;
    float room = 0.00001;
    float mean_room = 0.0;
    float color = 0.0;
    for (int bin = 0; bin < BINS; bin++) {
        vec4 counts = tally_at(ivec2(bin, row));
        float within = clamp(min(float(bin + 1), high * float(BINS)) - max(float(bin), low * float(BINS)), 0.0, 1.0);
        float part = within * mix(1.0, min(0.15 + counts.y * float(BINS) * (high - low), 2.5), balance);
        room_below += bin < at.x ? part : 0.0;
        mean_room += counts.y * (room + 0.5 * part);
        room += part;
        color += counts.z;
    }

    // A narrow range is stretched only so far, and a picture of one tone not at all.
    float spare = LEFT_DARK * low + LEFT_LIGHT * (1.0 - high);
    float span = min(STEEPEST * (high - low), 1.0 - spare);
    float start = (1.0 - span) * LEFT_DARK * low / max(spare, 0.0001);
    float fitted = start + span * room_below / room + min(tone - low, 0.0) * start / max(low, 0.0001) +
                   max(tone - high, 0.0) * (1.0 - start - span) / max(1.0 - high, 0.0001);

    // A last bend brings the mean part of the way to the middle.
    float mean = clamp(start + span * mean_room / room, 0.1, 0.9);
    float bend = pow(MIDDLE * (1.0 - mean) / (mean * (1.0 - MIDDLE)), min(1.5 * balance, 1.0));
    bend = max(bend, 0.9);  // a bright picture may stay so
    fitted = bend * fitted / (1.0 + (bend - 1.0) * fitted);

    float trust = smoothstep(2.0, 4.0, (high - low) * float(BINS));
    float gain = clamp(VIVID / sqrt(color + 0.00001), 1.1, 2.2);
    return vec4(mix(tone, fitted, trust), mix(1.0, gain, vivid * trust), 0.0, 1.0);
}

vec4 apply_curve(vec4 color, ivec2 cell) {
    float y = luma(color.rgb);
    float place = min(y * float(BINS), float(BINS) - 0.001);
    vec2 found = mix(curve_at(ivec2(int(place), 0)).xy, curve_at(ivec2(int(place) + 1, 0)).xy, fract(place));

    // A colour grows with its brightness, as under more light, but no further than it can without clipping.
    vec3 apart = (color.rgb - y) * found.y * max((found.x + 0.12) / (y + 0.12), 1.0);
    float top = max(max(apart.r, max(apart.g, apart.b)), 0.0001);
    apart *= mix(1.0, min((1.0 - found.x) / top, 1.0), 0.5);
    return vec4(mix(color.rgb, found.x + apart, amount), color.a);
}
