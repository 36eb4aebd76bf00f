#include "scene/garden/sprites.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace afterglow {
namespace {

// clang-format off
constexpr std::string_view letters = "kwgGrRoytTbBlmndDcuUpPvs";
constexpr std::array<uint32_t, letters.size()> colors = {
    0x2b1b3a, 0xfff8ec, 0xc4c0d4, 0x7d7799,            // k w g G: ink, white, greys
    0xee4448, 0xa82848, 0xfa8c30, 0xffdc4a,            // r R o y: reds, orange, yellow
    0xf4d394, 0xdba868, 0xad6a3c, 0x6e3f36,            // t T b B: sands, browns
    0xb0e858, 0x6cc648, 0x48a648, 0x267a4a, 0x164a40,  // l m n d D: greens
    0x8ce4f4, 0x38a4ec, 0x2c6cd0,                      // c u U: blues
    0xffb0d0, 0xec64a4, 0x9858d8, 0xffc8a0};           // p P v s: pinks, violet, skin

// The gardener from above, facing up, in parts.
constexpr std::string_view boot = ".kkk. kbbbk kBBBk kBBBk kBBBk kBBBk .kkk.";
constexpr std::string_view arm_pixels = ".kkk. ksssk ksssk kwwwk krrrk krrrk .kkk.";
constexpr std::string_view body =
    "...kkkkkkkkkkkkkk... "
    ".kkrrUUrrrrrrUUrrkk. "
    "krrrrUUrrrrrrUUrrrrk "
    "krrrrUUrrrrrrUUrrrrk "
    "kRrrrUUrrrrrrUUrrrRk "
    ".kRRRUUUUUUUUUURRRk. "
    "..kkkUUUUUUUUUUkkk.. "
    ".....kkkkkkkkkk.....";
constexpr std::string_view hat =
    "......kk...... "
    "....kksskk.... "
    "...kkyyyykk... "
    "..kyywyyyyyk.. "
    ".kywyrrrryyyk. "
    ".kyyrwwyyryok. "
    "kyyrwyyyyyryok "
    "kyyryyyyyoryok "
    "kyyryyyyooRyok "
    ".kyyRyoooRyok. "
    ".kyyyRRRRyook. "
    "..kooyrryook.. "
    "...kkorrokk... "
    "....krkkrk.... "
    "....kk..kk....";

constexpr std::array<std::string_view, 2> butterfly = {
    "ww...ww wyw.wyw .wwkww. .wykyw. ..w.w..",
    "..w.w.. ..w.w.. ..wkw.. ..yky.. ......."};
constexpr std::array<std::string_view, 2> duck = {
    ".......kkk... ......kwwwk.. ......kwkwoo. kk....kwwwoo. kwkkkkkwwk... "
    "kwwwggwwwwk.. .kwwwggwwwk.. ckgwwwwwwgkc. .ccccccccc...",
    "............. .......kkk... ......kwwwk.. ......kwkwoo. kkkkkkkwwwoo. "
    "kwwwggwwwwk.. .kwwwggwwwk.. ckgwwwwwwgkc. c.ccccccc..c."};
constexpr std::array<std::string_view, 2> hen = {
    "......rr... .....kwwk.. kk...kwkwo. kwk..kwwr.. kwwkkwwwk.. "
    "kwwggwwwk.. .kwwggwwk.. ..kkkkkk... ...o.o.....",
    "........... .kk........ kwwk....... kwwwkkk.... kwwggwwkrr. "
    "kwwwggwwwwk .kwwwwwwkwk ..kkkkkkkro ...o.o....o"};
constexpr std::array<std::string_view, 4> smoke = {
    ".ww. wwwg .gg.",
    "..www. .wwwww wwwwwg wwwwgg .ggg..",
    "..www... .wwwwww. wwwwwwwg wwwwwwgg .wwgggg. ..ggg...",
    "..ww.... .wwg..w. ......wg w....... wg..ww.. ....gg.."};
constexpr std::array<std::string_view, 2> marker = {
    "ww....ww w......w ........ ........ ........ ........ w......w ww....ww",
    "ww..ww w....w ...... ...... w....w ww..ww"};
// clang-format on

/// Copies the pixels that are not clear, with the sprite's top left corner at `at`.
void stamp(Image& image, const Image& sprite, ivec2 at) {
    const ivec2 first = glm::max(-at, 0);
    const ivec2 end =
        glm::min(ivec2(sprite.width(), sprite.height()), ivec2(image.width(), image.height()) - at);
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            if (sprite.at(x, y).a != 0) image.at(at.x + x, at.y + y) = sprite.at(x, y);
        }
    }
}

}  // namespace

Color garden_color(char letter) {
    const size_t index = letters.find(letter);
    return index == letters.npos ? Color{0, 0, 0, 0} : rgb(colors[index]);
}

Image sprite(std::string_view rows) {
    const auto lines = split(rows, ' ');
    Image image({static_cast<int>(lines[0].size()), static_cast<int>(lines.size())});
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::transform(lines[y].substr(0, image.width()), image.row(y).begin(),
                               garden_color);
    }
    return image;
}

Image sprite_sheet() {
    Image sheet({sheet_cell * sheet_frames, sheet_cell * static_cast<int>(Actor::count)});
    for (int frame = 0; frame < sheet_frames; ++frame) {
        const auto put = [&](Actor actor, std::string_view rows, ivec2 shift = {0, 0}) {
            const Image part = sprite(rows);
            const ivec2 margin = (sheet_cell - ivec2(part.width(), part.height())) / 2;
            stamp(sheet, part, ivec2(frame, static_cast<int>(actor)) * sheet_cell + margin + shift);
        };
        // Each arm swings against the leg on its side.
        const int stride = std::array{0, 1, 0, -1}[frame];
        put(Actor::gardener, boot, {-3, -7 * stride});
        put(Actor::gardener, boot, {4, 7 * stride});
        put(Actor::gardener, arm_pixels, {-8, 3 * stride - 1});
        put(Actor::gardener, arm_pixels, {9, -3 * stride - 1});
        put(Actor::gardener, body, {0, 3});
        put(Actor::gardener, hat);

        put(Actor::butterfly, butterfly[frame % 2]);
        put(Actor::duck, duck[frame / 2]);
        put(Actor::hen, hen[frame % 2]);
        put(Actor::smoke, smoke[frame]);
        put(Actor::marker, marker[frame % 2]);
    }
    return sheet;
}

}  // namespace afterglow
