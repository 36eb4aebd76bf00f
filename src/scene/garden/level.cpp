// Paints the garden, pixel by pixel and in its palette's letters, lit from the top left.

#include <array>

#include "scene/garden/letter_canvas.hpp"
#include "scene/garden/sprites.hpp"
#include "scene/garden/walk.hpp"

namespace afterglow {
namespace {

constexpr char keep = LetterCanvas::keep;

// clang-format off
constexpr std::string_view tuft = "n...n .n.n. .n.n.";
constexpr std::string_view tulip = "X.X.X XXXXX XwXXX .XXX. ..d.. l.d.l .ldl.";
constexpr std::string_view daisy = ".X. XyX .X. .d.";
constexpr std::string_view cabbage = "..DDDD.. .DnllnD. DnlwllnD DnlllmnD DdnmmndD .DddddD. ..DDDD..";
constexpr std::string_view carrot = ".l..l.l. ..lml.m. .m.mlm.. ...nn... ..kook.. ..koyk.. ...kk...";
constexpr std::string_view pumpkin =
    "....dn... ..kkdkk.. .koyoyok. koyoooook koyooooRk kooRooRRk .kRRRRRk. ..kkkkk..";
constexpr std::string_view fence_post = ".kk. kwwk kwgk kwgk kwgk kwgk kwgk kggk .kk.";
constexpr std::string_view mushroom = "..kkkk.. .krwrrk. krrrrwrk kwrrrrRk .kkttkk. ..ktTk.. ...kk...";
constexpr std::string_view boulder =
    "...kkkkk... ..kwwgggk.. .kwggggGGk. kgggggggGGk kggGgggGGGk kGggGGGGGGk .kkkkkkkkk.";
constexpr std::string_view lily = "..nnnn.. .nmmmmn. nmmm.... nmmmmmn. .dnnnd..";
constexpr std::string_view lotus = "..p.. p.w.p PpypP .PPP.";
constexpr std::string_view reeds = ".B...B. .B.B.B. .n.B.n. .n.n.n. l.nnn.l .ldndl.";
constexpr std::string_view sunflower =
    "..yyy.. .yoooy. yoBbBoy yobBboy .yoooy. ..yyy.. ...d... .ll.d.. ..ldd.l ...dll. ...d...";
constexpr std::string_view window =
    ".BBBBBBBBB. UBccwBcuuBU UBcwuBuuuBU UBBBBBBBBBU UBcuuBuucBU UBuuuBuccBU "
    ".rnpnynrnp. BbbbbbbbbbB .BBBBBBBBB.";
constexpr std::string_view door =
    "...kkkkk... .kkbbBbbkk. kbBbbBbbBbk kbBbcccbBbk kbBbcuubBbk kbBbbBbbBbk kbBbbBbbBbk "
    "kbBbbBbbybk kbBbbBbbBbk kbBbbBbbBbk kbBbbBbbBbk kbBbbBbbBbk kBBBBBBBBBk ggggggggggg GGGGGGGGGGG";
constexpr std::string_view chest =
    ".kkkkkkkkkkk. kyrrrrrrrrryk kyrrrrrrrrryk koRRRRRRRRRok kkkkkyyykkkkk "
    "kybbbykybbbyk kybbbbobbbbyk koBBBBBBBBBok .kkkkkkkkkkk.";
constexpr std::string_view hive =
    "...kkkk... ..kyyyyk.. .kooooook. .kyyyyyok. kooooooobk kyyykkyyok koookkoobk .kkkkkkkk. .kB....Bk.";
constexpr std::string_view signpost =
    "kkkkkkkkkk. ktttttttTTk ktBBtBBBtTk kTTTTTTTTTk kkkkkkkkkk. ...kbBk.... ...kbBk.... ...kkkk....";
// clang-format on

float from_line(vec2 at, vec2 from, vec2 to) {
    const vec2 run = to - from;
    return glm::distance(
        at, from + run * glm::clamp(glm::dot(at - from, run) / glm::dot(run, run), 0.F, 1.F));
}

/// These are negative inside, in pixels.
float from_path(vec2 at) {
    const float bend = 3 * sine(at.x / 90);
    float nearest = glm::abs(glm::distance(at, fountain_center) - lap_radius) - 2;
    for (const vec4 run : {vec4(128, 94, 66, 90), vec4(64, 88, 62, 70), vec4(192, 94, 330, 90),
                           vec4(160, 130, 154, 190)}) {
        nearest = glm::min(nearest, from_line(at + vec2(0, bend), {run.x, run.y}, {run.z, run.w}));
    }
    return nearest - 8.5F + 3 * noise(at / 4.F);
}

float from_water(vec2 at) {
    const float stream = glm::abs(at.x - 252 - 5 * sine(at.y / 80)) - 11;
    const float pool = (glm::length((at - vec2(254, 50)) / vec2(27, 14)) - 1) * 16;
    const float pond = (glm::length((at - vec2(254, 142)) / vec2(47, 27)) - 1) * 30;
    return glm::min(glm::min(pool, pond), at.y < 140 ? stream : 99) + 3 * noise(at / 8.F) - 1.5F;
}

/// Rings of flagstones, each with a joint wherever a spoke passes.
char paving(vec2 offset) {
    const float out = glm::length(offset) - lap_radius + 10;
    const int ring = static_cast<int>(out / 5);
    const float around =
        offset.x / (glm::abs(offset.x) + glm::abs(offset.y)) * 6 + ring * 0.5F + 12;
    if (glm::fract(out / 5) < 0.2F || glm::fract(around) < 0.12F) return 'T';
    return chance(static_cast<int>(around), ring * 2 + (offset.y > 0)) < 0.2F ? 'w' : 't';
}

char ground_letter(ivec2 at) {
    const vec2 place(at);
    const float grain = chance(at.x, at.y);
    const float water = at.x > 195 ? from_water(place) : 99;
    if (water < 0) {
        if (from_water(place - vec2(0, 3)) > 0)
            return from_water(place - vec2(0, 2)) > 0 ? 'b' : 'B';
        if (water > -1.2F || from_water(place - vec2(0, 4)) > 0) return 'c';
        return water + (at.x + at.y) % 2 * 2.5F < -10 ? 'U' : 'u';
    }
    if (water < 1.2F) return 'd';
    const float path = from_path(place);
    if (path < -2.5F && glm::distance(place, fountain_center) < lap_radius + 7)
        return paving(place - fountain_center);
    if (path < 0)
        return path > -1.3F || chance(at.x / 2, at.y) < 0.035F ? 'T' : grain < 0.012F ? 'w' : 't';
    if (path < 1.2F) return 'n';
    const float meadow = noise(place / vec2(26, 17)) + 0.1F * grain;
    if (meadow > 0.72F) return (at.x + 2 * at.y) % 4 == 0 && at.y % 2 == 0 ? 'l' : 'm';
    return meadow < 0.3F && (at.x + at.y) % 2 == 0 ? 'n' : 'm';
}

void paint_ground(LetterCanvas& level) {
    level.fill({0, 0}, garden_size, ground_letter);
    for (int i = 0; i < 420; ++i) {
        const ivec2 at(chance(i, 1) * 312, chance(i, 2) * 176);
        if (level.letter(at) == 'm' && level.letter(at + ivec2(5, 4)) == 'm') {
            level.put(i % 3 ? tuft : daisy, at, "wwpc"[i % 4]);
        }
    }
    for (int i = 0; i < 900; ++i) {
        const ivec2 at(chance(i, 3, 200, 308), chance(i, 4, 40, 172));
        if (i % 3 != 0 || from_water(at + ivec2(2, -3)) > -4 || from_water(at) > -3) continue;
        for (int x = 0; x < 4; ++x) level.sparkle(at + ivec2(x, 0), chance(i, 5) + x * 0.04F);
    }
}

/// Courses of stones or tiles, `size` each: `tones` are the joint, the lit edge and the face.
char masonry(ivec2 at, ivec2 size, std::string_view tones) {
    const ivec2 within((at.x + at.y / size.y * (size.x / 2 + 1)) % size.x, at.y % size.y);
    if (within.x == 0 || within.y == size.y - 1) return tones[0];
    return within.y == 0 && within.x < size.x - 2 ? tones[1] : tones[2];
}

void paint_falls(LetterCanvas& level) {
    level.fill({186, 0}, {134, 46}, [](ivec2 at) {
        const int foot =
            static_cast<int>(41 * ramp(-14, 30, at.x) + 4 * noise({at.x / 5.F, 0})) - 2;
        const int up = foot - at.y;
        if (up < 0) return keep;
        if (up == 0 || up == 22) return 'k';
        if (up > 22) return up < 25 ? 'l' : 'm';
        const int drop = static_cast<int>(chance(at.x / 7, 6) * 8);
        return masonry({at.x % 7, at.y + drop}, {7, 9}, up < 7 ? "kbB" : "BTb");
    });
    level.fill({241, 0}, {26, 45}, [](ivec2 at) {
        if (at.y > 39 + chance(at.x / 2, 7) * 5) return keep;
        if (at.y > 35 + chance(at.x / 2, 8) * 4 || at.y == 18 + at.x / 3 % 2) return 'w';
        if (at.x == 0 || at.x == 25) return 'U';
        return at.y > 18 && chance(at.x, 9) < 0.45F ? 'c' : 'u';
    });
    for (int y = 0; y < 40; ++y) {
        for (int x = 242; x < 266; ++x) {
            if (y > 18 || x % 4 == 0) level.sparkle({x, y}, y / 22.F + chance(x / 2, 10));
        }
    }
    for (int y = 45; y < 60; ++y) {
        for (int x = 232; x < 278; ++x) {
            const float out = glm::length(vec2(x - 254, (y - 42) * 1.9F));
            const bool on_ring = static_cast<int>(out) % 4 == 0 && out < 25;
            if (on_ring && from_water(vec2(x, y)) < -2) level.sparkle({x, y}, out / 16);
        }
    }
}

void paint_bridge(LetterCanvas& level) {
    level.shadow({238, 102}, {40, 5}, false);
    level.block({234, 82}, {44, 19}, [](ivec2 at) {
        return at.x % 5 == 4 ? 'B' : at.x % 5 == 0 || chance(at.x, at.y / 4) < 0.1F ? 'T' : 'b';
    });
    for (const int y : {78, 97}) {
        level.block({234, y}, {44, 2}, [](ivec2 at) { return at.y == 0 ? 'r' : 'R'; });
        for (int x = 233; x < 280; x += 14)
            level.block({x, y - 2}, {3, 8}, [](ivec2 at) {
                return at.y == 0 ? 'y' : at.x < 2 ? 'r' : 'R';
            });
    }
}

void paint_fountain(LetterCanvas& level) {
    const ivec2 corner = ivec2(fountain_center) - 20;
    const auto out = [](ivec2 at, float down) {
        return glm::length((vec2(at) - vec2(19.5, 18 + down)) * vec2(1, 1.15));
    };
    level.shadow(corner + ivec2(4, 8), {36, 31});
    level.fill(corner, {40, 40}, [&](ivec2 at) {
        const float top = out(at, 0);
        if (top < 12.5F) return out(at, 3) > 12.5F ? 'G' : out(at, 4) > 12 ? 'U' : 'u';
        if (top < 16) return at.x + at.y < 38 || top < 14 ? 'w' : 'g';
        if (out(at, 4) < 16) return at.x % 6 == 1 || top < 17 ? 'G' : 'g';
        return top < 17 || out(at, 4) < 17 ? 'k' : keep;
    });
    for (int i = 0; i < 40 * 40; ++i) {
        const ivec2 at(i % 40, i / 40);
        if (level.letter(corner + at) == 'u' && static_cast<int>(out(at, 2)) % 3 == 0)
            level.sparkle(corner + at, out(at, 2) / 12);
    }
    level.put(
        "....kkkk.... ..kkwwwgkk.. .kwccccuugk. .kwcuuuuugk. ..kgwwwggk.. ...kGGGGk... "
        "....kgGk.... ....kgGk.... ...kwggGk... ...cccccc...",
        corner + ivec2(14, 12));
    for (int drop = 0; drop < 28; ++drop) {
        const int step = drop / 2;
        const ivec2 at = corner + ivec2(19.9F + (drop % 2 ? 0.7F : -0.7F) * step,
                                        13 - 4.1F * step + 0.35F * step * step);
        level.put(step < 9 ? "c U" : "c", at);
        level.sparkle(at, step / 7.F);
    }
}

void paint_cottage(LetterCanvas& level) {
    level.shadow({36, 40}, {67, 36}, false);
    level.block({31, 46}, {64, 26}, [](ivec2 at) {
        if (at.y > 20) return masonry(at - ivec2(0, 21), {6, 3}, "Ggg");
        if (at.x % 21 < 2 || at.x > 61 || at.y == 20) return at.y < 4 ? 'B' : 'b';
        return at.y < 4 ? 'T' : chance(at.x / 2, at.y) < 0.06F ? 't' : 'w';
    });
    level.put(door, {58, 59});
    for (const int x : {37, 79}) level.put(window, {x, 54});
    level.fill({26, 16}, {74, 32}, [](ivec2 at) {
        const int inside = glm::min(at.x, 73 - at.x) - (31 - at.y) / 4;
        if (inside < 0) return keep;
        if (inside == 0 || at.y == 0 || at.y == 31) return 'k';
        if (at.y < 3 || inside < 3) return at.x < 66 ? 'o' : 'R';
        return masonry(at + ivec2(0, 2), {6, 5}, at.x + at.y % 5 * 3 < 62 - at.y ? "Ror" : "Rrr");
    });
    level.block({78, 11}, {8, 14}, [](ivec2 at) {
        return at.y == 1 && at.x % 7 != 0 ? 'k' : at.y < 3 ? 'w' : masonry(at, {4, 3}, "Ggg");
    });
    level.block({57, 30}, {12, 10}, [](ivec2 at) {
        return at.x % 11 == 0 || at.y % 9 == 0 || at.x / 2 == 3 - at.x % 2 ? 'w'
               : at.x + at.y < 8                                           ? 'c'
                                                                           : 'U';
    });
    level.block({55, 27}, {16, 2}, [](ivec2 at) { return at.y == 0 ? 'o' : 'R'; });
}

void paint_fence(LetterCanvas& level, ivec2 start, int posts) {
    level.shadow(start + ivec2(2, 8), {posts * 7 - 3, 2}, false);
    level.block(start + ivec2(2, 4), {posts * 7 - 7, 1}, [](ivec2) { return 'g'; });
    for (int i = 0; i < posts; ++i) level.put(fence_post, start + ivec2(7 * i, 0));
}

void paint_crops(LetterCanvas& level) {
    for (int i = 0; i < 6; ++i) level.put(sunflower, {33 + 9 * i, 102 + i % 2 * 2});
    level.fill({28, 120}, {84, 41}, [](ivec2 at) {
        if (at.x % 83 == 0 || at.y == 40) return 'd';
        return at.y % 13 > 9 || at.y == 0 || chance(at.x / 2, at.y) < 0.08F ? 'B' : 'b';
    });
    paint_fence(level, {26, 111}, 13);
    for (int i = 0; i < 8; ++i) {
        level.put(cabbage, {31 + 10 * i, 123});
        level.put(carrot, {31 + 10 * i, 135});
        if (i != 5) level.put(pumpkin, {30 + 10 * i, 147 + i % 2});
    }
    paint_fence(level, {26, 158}, 13);
}

void paint_tulips(LetterCanvas& level, ivec2 corner, int across, std::string_view rows) {
    const int count = static_cast<int>(rows.size());
    level.fill(corner + ivec2(-2, 3), {across * 6 + 5, count * 7 + 1}, [&](ivec2 at) {
        return at.y == count * 7 ? 'd' : at.x % (across * 6 + 4) == 0 ? 'b' : 'B';
    });
    for (int i = 0; i < across * count; ++i) {
        const int row = i / across;
        level.put(tulip, corner + ivec2(i % across * 6 + row % 2 * 2, row * 7), rows[row]);
    }
}

/// A crown of leafy clumps. `tones` run from the outline to the highlight, and then the fruit.
void paint_crown(LetterCanvas& level, ivec2 center, float radius, std::string_view tones) {
    constexpr int clumps = 13;
    std::array<vec3, clumps> balls;
    for (int i = 0; i < clumps; ++i) {
        const vec2 way = circle((i < 9 ? i / 9.F : i / 4.F) + chance(center.x, center.y));
        balls[i] =
            vec3(way * vec2(1, 0.85) * (i < 9 ? 0.66F : 0.3F), chance(i, center.x, 0.32, 0.42)) *
            radius;
    }
    const int reach = static_cast<int>(radius) + 3;
    level.fill(center - reach, ivec2(2 * reach), [&](ivec2 at) {
        const vec2 place = vec2(at - reach) + 0.5F;
        const float leaf = chance((at.x + at.y / 2) / 2, at.y / 2 + center.x) - 0.5F;
        char letter = keep;
        for (const vec3 ball : balls) {
            const vec2 offset = place - vec2(ball);
            const float outside = glm::length(offset) - ball.z;
            if (outside < 1 && letter == keep) letter = tones[0];
            if (outside < 1.2F + leaf && offset.y > 2 && letter != tones[0]) letter = tones[1];
            if (outside >= 0) continue;
            const float light =
                3.0F - glm::dot(offset / ball.z * 1.3F + place / radius * 0.8F, vec2(0.5, 0.85)) +
                0.7F * leaf;
            letter = tones[glm::clamp(static_cast<int>(light), 1, 4)];
        }
        return letter;
    });
    for (int fruit = 0; fruit < radius / 2 && tones.size() > 5; ++fruit) {
        const vec2 place =
            circle(fruit * 0.382F) * radius * (radius > 9 ? 0.25F + 0.08F * fruit : 0.5F);
        level.put(radius > 9 ? ".X. XwX XXX" : ".X. XwX .X.", center + ivec2(place) - 1, tones[5]);
    }
}

void paint_tree(LetterCanvas& level, ivec2 foot, int radius, std::string_view tones) {
    level.shadow(foot - ivec2(radius - 4, radius / 2), {2 * radius, radius});
    if (radius > 9) {
        level.put(
            ".kBBBBk. .kBBBBk. .kbbBBk. .kTbbBk. .kTbBBk. .kTbbBk. kTbbbBBk kbkbBkBk .k.kk.k.",
            foot - ivec2(4, 8));
    }
    paint_crown(level, foot - ivec2(0, radius > 9 ? radius + 4 : radius / 2), radius, tones);
}

void paint_trees(LetterCanvas& level) {
    constexpr std::string_view forest = "kDdnm";
    constexpr std::string_view oak = "Ddnml";
    for (int i = 0; i < 11; ++i) paint_tree(level, {i * 21 - 2, 14 + i % 2 * 5}, 14, forest);
    for (const int x : {226, 283, 304, 322}) paint_tree(level, {x, 15 + x % 3}, 13, forest);
    for (int i = 0; i < 8; ++i)
        paint_tree(level, {i % 2 * 7 - 1, 42 + i * 22}, 15, i % 3 == 1 ? oak : forest);
    paint_tree(level, {122, 56}, 18, "RvPpw");
    paint_tree(level, {206, 66}, 15, "Ddnmlr");
    paint_tree(level, {304, 66}, 15, "BRroy");
    paint_tree(level, {316, 142}, 15, oak);
    for (const ivec2 foot :
         {ivec2(104, 76), ivec2(22, 76), ivec2(211, 116), ivec2(289, 114), ivec2(124, 166)}) {
        paint_tree(level, foot, 7, foot.x % 2 ? "Ddnmlp" : "Ddnmlv");
    }
    for (const int x : {24, 48, 72, 96, 120, 192, 216, 240, 266, 290, 312}) {
        paint_tree(level, {x, 203 - x % 5 - (x > 280 ? 9 : 0)}, 15, x % 48 ? oak : forest);
    }
}

void paint_details(LetterCanvas& level) {
    paint_tulips(level, {148, 30}, 6, "ryP");
    paint_tulips(level, {172, 140}, 4, "vwo");
    for (const ivec2 at : {ivec2(222, 143), ivec2(232, 155), ivec2(281, 134), ivec2(272, 156)}) {
        level.put(lily, at);
        if (at.x % 4 != 0) level.put(lotus, at + ivec2(1, -2));
    }
    for (const ivec2 at : {ivec2(206, 137), ivec2(210, 149), ivec2(292, 150), ivec2(226, 50)})
        level.put(reeds, at);
    const auto stand = [&level](std::string_view rows, ivec2 at) {
        const Size size = sprite(rows).size();
        level.shadow(at + ivec2(1, size.height - 3), {size.width + 2, 5});
        level.put(rows, at);
    };
    for (const ivec2 at : {ivec2(272, 58), ivec2(226, 116), ivec2(134, 140)}) stand(boulder, at);
    for (const ivec2 at : {ivec2(222, 68), ivec2(22, 90), ivec2(30, 94), ivec2(299, 104)})
        stand(mushroom, at);
    stand(chest, {284, 70});
    stand(signpost, {208, 75});
    for (const int x : {116, 119}) stand(hive, {x, 122 + (x - 116) * 4});
}

}  // namespace

Image garden_level() {
    LetterCanvas level(garden_size);
    paint_ground(level);
    paint_falls(level);
    paint_bridge(level);
    paint_fountain(level);
    paint_crops(level);
    paint_details(level);
    paint_trees(level);
    paint_cottage(level);
    return std::move(level.image);
}

}  // namespace afterglow
