#include "effect/pictures/sprite.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace afterglow {
namespace {

constexpr int knight_side = 32;

// clang-format off
constexpr std::array<std::string_view, knight_side> knight_rows = {
    "................................",
    "................................",
    "......#####...............r.....",
    "....##hiiii##............rr.....",
    "...#hiihhhiih#..........r1r.....",
    "..#hihhggghh#####......r12r.....",
    "..#hhgg#gg##bcccc##...r1232r....",
    "..#hgg#.##bbcccddce#..r23321r...",
    "..#hg#..#abbcccddcce#.r23432r...",
    "...#g#..#YYYyyyyyyey#.r13442r...",
    "....#...#abb#########..r344r....",
    "........#ab###d###d##..#####....",
    "........#ab###d###d##..#Yye#....",
    "........#abb#########...#w#.....",
    "...######aabbcc##cde#...#w#.....",
    "..#yyyyyyy#abbb##bc#...#cde#....",
    "..#yiidihY##########.##cccc#....",
    "..#yihdhhY#ghhiii#cd#bcbabb#....",
    "..#yddddcY#ghhhii#bccba####.....",
    "..#yhhdggY#gghhhi#aaaa#.#W#.....",
    "..#YhhcggY#gggghh#####...#......",
    "...#YgggY#WWWwyyw#..............",
    "....#YYY#gghghhhii#.............",
    ".....###o#gg#gh#hh#oooo.........",
    "....oo5666#ab###bc#6665oooo.....",
    "...o567886#ab#5#bc#58887655oo...",
    "..o567885#abb#5#bce#558877655o..",
    "..o55678865555555555688776555o..",
    "...oo5567788888888887766555oo...",
    ".....oooooooooooooooooooooo.....",
    "................................",
    "................................",
};
// clang-format on

/// Colours from dark to light, and the letter that stands for each.
struct KnightRamp {
    std::string_view letters;
    std::array<uint32_t, 5> colors;
};

// The looks that cycle water and fire list those two ramps, so nothing else is drawn with them.
constexpr std::array knight_ramps = {
    KnightRamp{"#or", {0x1a1428, 0x1c2c68, 0xb82c30}},                        // outlines
    KnightRamp{"abcde", {0x434a72, 0x6f7ca3, 0xa9b8d4, 0xf0f5fa, 0xffdcb0}},  // steel, torchlight
    KnightRamp{"ghi", {0x1c5c3c, 0x38943c, 0x86cc48}},                        // cloth
    KnightRamp{"WwYy", {0x58342c, 0x8c5434, 0xb0702c, 0xf2b840}},             // wood and gold
    KnightRamp{"1234", {0xec5424, 0xff9028, 0xffcc44, 0xfff4bc}},             // fire
    KnightRamp{"5678", {0x2458b0, 0x3084d4, 0x54b8ec, 0xb4ecfc}},             // water
};

Color knight_color(char letter) {
    for (const auto& [letters, colors] : knight_ramps) {
        const size_t place = letters.find(letter);
        if (place != std::string_view::npos) return rgb(colors.at(place));
    }
    return {0, 0, 0, 0};
}

}  // namespace

Image sprite_picture() {
    Image sprite({knight_side, knight_side});
    for (int y = 0; y < knight_side; ++y) {
        std::ranges::transform(knight_rows.at(y), sprite.row(y).begin(), knight_color);
    }
    return sprite;
}

}  // namespace afterglow
