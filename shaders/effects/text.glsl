// @title    Text
// @summary  Words in a pixel font: a title, a caption, or a camcorder's running date. Drag to place them.
// @also     title, caption, label, font, typewriter, date stamp, timestamp, clock, subtitle
// @category layer
// @about    A console draws text from two tables, and so does this. One has the code of each character
//           on each line. The other is the font, in which a character's row of dots is one byte. A cell
//           finds its character, then its row, and tests one bit.
//
//           So a game can change the words by handing over a tiny picture, and a clock can run in the
//           shader: {date} and {time} are stored as codes that no font uses, one for each digit.
//
// @param text text HELLO
//        The words. {date} and {time} become a running clock.
// @param font choice arcade arcade|camcorder|dialog
//        Their characters are 8×8, 8×16 and 6×12 dots.
// @param size int 0 0..64 log
//        The side of a dot, in cells. At 0 it is the largest that keeps to the fill.
// @param fill number 0.5 0..1
//        At size 0, the share of the picture's width or height that the words may take.
// @param color color ffffff
//        The ink.
// @param two-tone flag 0
//        Gives the lower half of each line a colour of its own.
// @param lower color ffb020 when=two-tone:1
//        That colour.
// @param outline flag 1
//        Draws a dot's width of border round the letters.
// @param shadow int 0 0..4
//        How many dots a shadow falls to the right and down.
// @param border color 000000
//        The colour of the outline and the shadow.
// @param align choice center left|center|right
//        How lines of different lengths lie below each other.
// @param spacing int 2 0..16
//        Dots between the lines.
// @param typed number 1 0..1
//        The share of the characters that show. Keyframes type them out, or make them blink.
// @param anchor choice free free|top-left|top|top-right|left|center|right|bottom-left|bottom|bottom-right
//        Where the words lie.
// @param x number 0.5 -1..2 when=anchor:free
//        Their centre, across the picture. Only beyond 0 and 1 do they leave it.
// @param y number 0.5 -1..2 when=anchor:free
//        Their centre, down the picture.
// @param margin number 5 0..50 step=0.5
//        How far they stay from the edges, in percent of the picture's shorter side.
// @param clock choice american american|european|iso when=text:{date}|{time}
//        AUG 14 1994 at 7:42:00 PM; 14.08.1994 at 19:42:00; or 1994-08-14.
// @param year int 1994 0..9999 when=text:{date}
//        The year in which the clock starts.
// @param month int 8 1..12 when=text:{date}
//        Its month.
// @param day int 14 1..31 when=text:{date}
//        Its day.
// @param hour int 19 0..23 when=text:{time}
//        Its hour.
// @param minute int 42 0..59 when=text:{time}
//        Its minute.
// @param second int 0 0..59 when=text:{time}
//        Its second.
//
// @example text:GAME\nOVER,fill:0.7,y:0.4,two-tone:1,shadow:1
// @role  text text font
// @handle x y anchor=anchor
// @table words typeset text clock
// @table glyphs font-glyphs font
// @table months month-names when=text:{date}
// @stage point write unless=text:{time}
// @stage point write_on_time when=text:{time}

const int PAGES = 40;         // of 256 characters, in the font's table
const int DIGIT_ZERO = 48;
const int SPACE = 32;         // the codes below it are the clock's
const int DAY = 86400;

int month_length(int of_month) {
    bool leaps = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return of_month == 2 ? (leaps ? 29 : 28) : 30 + (of_month + of_month / 8) % 2;
}

// The character that a code of the clock's stands for, so many seconds after its start.
int clock_character(int code, int elapsed) {
    int seconds = (hour * 60 + minute) * 60 + second + elapsed;
    ivec3 date = ivec3(year, month, day + seconds / DAY);
    if (date.z > month_length(month)) date = ivec3(year + month / 12, month % 12 + 1, max(date.z - month_length(month), 1));
    int hours = seconds % DAY / 3600;
    int on_dial = (hours + 11) % 12 + 1;

    if (code == 20) return hours < 12 ? 65 : 80;  // A or P
    if (code > 16) return levels_of(months_at(ivec2(3 * date.y + code - 20, 0)).rgb).r;
    if (code == 15 && on_dial < 10) return SPACE;
    // The rest are the two digits of one of eight numbers.
    int field = (code - 1) / 2;
    ivec4 four = field < 4 ? ivec4(date.x / 100, date.x, date.y, date.z) : ivec4(hours, seconds / 60 % 60, seconds % 60, on_dial);
    ivec2 two = field % 4 < 2 ? four.xy : four.zw;
    return DIGIT_ZERO + (field % 2 == 0 ? two.x : two.y) / (code % 2 == 1 ? 10 : 1) % 10;
}

int line_length(int row) {
    return levels_of(words_at(ivec2(0, row)).rgb).b;
}

// Whether the typing has come as far as this character.
bool is_typed(ivec2 place) {
    if (typed >= 1.0) return true;
    int before = place.x;
    int total = 0;
    for (int row = 0; row < min(words_size.y, 64); row++) {
        total += line_length(row);
        if (row < place.y) before += line_length(row);
    }
    return before < int(typed * float(total) + 0.001);
}

// Whether a dot of the block of words has ink. `letter` is a character's size.
bool is_ink(ivec2 at, ivec2 letter, int elapsed) {
    ivec2 stride = letter + ivec2(0, spacing);
    int row = divide(at, stride).y;
    if (row < 0 || row >= words_size.y) return false;
    int count = line_length(row);
    at.x -= (words_size.x - count) * letter.x * align / 2;
    ivec2 place = divide(at, stride);
    ivec2 within = at - place * stride;
    if (place.x < 0 || place.x >= count || within.y >= letter.y) return false;

    ivec3 bytes = levels_of(words_at(place).rgb);
    if (bytes.g == 0 && bytes.r < SPACE) bytes.r = clock_character(bytes.r, elapsed);
    if (bytes.g >= PAGES) bytes = ivec3(128, 0, 0);  // which no font has
    int dots = levels_of(glyphs_at(ivec2(bytes.r, bytes.g * letter.y + within.y)).rgb).r;
    return ((dots << within.x) & 128) != 0 && is_typed(place);
}

vec4 draw_words(vec4 under, ivec2 cell, int elapsed) {
    ivec2 letter = ivec2(levels_of(glyphs_at(ivec2(0, 0)).rgb).g, glyphs_size.y / PAGES);
    ivec2 block = max(words_size * (letter + ivec2(0, spacing)) - ivec2(0, spacing), ivec2(1, 1));
    vec2 room = fill * vec2(grid) / vec2(block);
    int side = size > 0 ? size : max(int(min(room.x, room.y) + 0.001), 1);
    ivec2 at = divide(cell - place_box(block * side, anchor, vec2(x, y), margin), ivec2(side, side));

    int reach = outline ? 1 : 0;
    if (min(at.x, at.y) < -reach || max(at.x - block.x, at.y - block.y) >= reach + shadow) return under;

    // The dot itself comes first. Then those round it, and the same again from where the shadow falls.
    for (int i = 0; i < (shadow > 0 ? 18 : 9); i++) {
        ivec2 beside = ivec2((i + 1) % 3, (i / 3 + 1) % 3) - 1;
        if (i % 9 > 0 && !outline) continue;
        if (!is_ink(at + beside - (i < 9 ? 0 : shadow), letter, elapsed)) continue;
        bool is_lower = two_tone && 2 * (max(at.y, 0) % (letter.y + spacing)) >= letter.y;
        return vec4(i > 0 ? border : is_lower ? lower : color, 1.0);
    }
    return under;
}

vec4 write(vec4 under, ivec2 cell) {
    return draw_words(under, cell, 0);
}

vec4 write_on_time(vec4 under, ivec2 cell) {
    return draw_words(under, cell, int(time + 0.001));
}
