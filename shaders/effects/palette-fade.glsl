// @title    Palette fade
// @summary  A console's fade: colours step through a palette instead of dimming.
// @also     transition, fade in, fade out
// @category color
// @about    A console with few colours has no darker yellow to fade through, so it borrows whichever
//           colour is about as bright, and yellow comes up through blue and violet.
//
//           Searching the palette for every pixel would be slow. Instead a 16x16x16 table holds the
//           answer for every colour, and the shader looks up the dimmed colour in it.
//
// @param brightness number 0.5 0..1
//        0 is black and 1 is the untouched picture.
// @param snap number 0.15 0..1
//        A pixel returns to its own colour once the fade is this close in brightness.
// @param soft flag 0
//        Scales the snap with brightness, so that dark colours do not pop in at the start.
// @param match choice brightness brightness|color|ramps
//        Borrow the colour nearest in brightness, as consoles did, or in colour, which suits photos. Given a
//        palette, ramps takes each colour down its own ramp, as an artist would, and needs no snap.
// @param colors palette none optional
//        The palette to fade through. With none, it is made from the levels and red below.
// @param levels int 3 2..6 when=colors:none
//        Shades of each channel in the palette.
// @param red number 0.5 0..1 when=colors:none
//        How much red the palette has.
//
// @role  fade brightness usual=soft:1,match:ramps
// @table lookup fade-lookup colors levels red match 3d
// @table entries plain-entries colors when=match:ramps unless=colors:none
// @table shades ramp-shades colors when=match:ramps unless=colors:none
// @stage point fade

const ivec3 WEIGHTS = ivec3(21, 72, 7);
const float WHITE = 25500.0;  // the weighted sum of white
const float TIE = 0.00001;    // keeps a value that lies exactly on an edge on one side of it

vec3 down_its_ramp(vec3 color) {
    int shade = int((1.0 - brightness) * float(shades_size.y - 1) + 0.501);
    vec4 found = entries_at(sheet_place(color));
    if (found.b > 0.5) found = entries_at(detail_place(color, found));
    return shade == 0 ? color : shades_at(ivec2(entry_of(found.r), shade)).rgb;
}

vec4 fade(vec4 color, ivec2 cell) {
    if (match == MATCH_RAMPS && shades_size.y > 1) return vec4(down_its_ramp(color.rgb) * (brightness > 0.0 ? 1.0 : 0.0), color.a);

    ivec3 dimmed = ivec3(min(16.0 * color.rgb * brightness + TIE, 15.0));
    vec3 found = lookup_at(dimmed).rgb;

    // Near its own brightness a pixel keeps its colour, which stops colours chattering.
    ivec3 apart = (levels_of(color.rgb) - levels_of(found)) * WEIGHTS;
    float gap = float(abs(apart.r + apart.g + apart.b)) / WHITE;
    bool keep = gap + 0.1 * TIE < snap * (soft ? brightness : 1.0) || brightness >= 1.0;

    return vec4((keep ? color.rgb : found) * (brightness > 0.0 ? 1.0 : 0.0), color.a);
}
