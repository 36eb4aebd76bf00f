#include "effect/pictures/glyph_strip.hpp"

#include <algorithm>
#include <array>

namespace afterglow {
namespace {

constexpr Size box = {6, 8};

/// The strip as it looks, with '#' for ink. Rows that are left out are blank.
struct Charset {
    std::string_view name;
    std::array<std::string_view, box.height> rows;
};

constexpr std::array charsets = {
    Charset{"ascii",
            {"                                                ##  # #   #  # #   ###  ",
             "              #           #           #         ##  # ## ##  # #  #   # ",
             "                          #   ##### # # #  ###     #  # # # ##### # ### ",
             "                  ##### #####        ###  #   #   #   # # #  # #  # # # ",
             "                          #   ##### # # # #   #  #    #   # ##### # ### ",
             "              #           #           #   #   # #  ## #   #  # #  #     ",
             "        #                                  ###  #  ## #   #  # #   #### "}},
    Charset{"digits",
            {"              #   #####    #   ###   ###  #####  ###   ###  ",
             "             ##       #   ##  #   # #   # #     #   # #   # ",
             "              #      #   # #      # #   # ####  #   # #  ## ",
             "              #     #   #  #    ##   ####     #  ###  # # # ",
             "              #     #   #####     #     #     # #   # ##  # ",
             "              #     #      #  #   #     # #   # #   # #   # ",
             "        #    ###    #      #   ###   ###   ###   ###   ###  "}},
    Charset{"kana",
            {"                         #          #####   #     #     #    #### ",
             "                #        #    # # #     #   #   ##### #####  #  # ",
             "                #  ###   #    # # #   # # #####    #    #   ## ## ",
             "        #      #         ##   # # #   ##    #     #   ##### # # # ",
             "               #         # #      #   #   # # #  ###    #      ## ",
             "              #   #####  #       #    #   # # # # # #   #     # # ",
             "            ##           #     ##    #      #     #     ##  ##    "}},
    Charset{"blocks",
            {"      #     #  #  # # # # # # ## ## ############",
             "                         # # ## ## ### ## ######",
             "         #   #  # # # # # # #  ## ##############",
             "                         # # ### ## # ## #######",
             "      #     #  #  # # # # # # # ## #############",
             "                         # # # ## ## ## ########",
             "         #   #  # # # # # # # ## ## ############",
             "                         # # ## ## ### ## ######"}},
};

}  // namespace

Image glyph_strip(std::string_view charset) {
    const auto& rows =
        charsets.at(std::ranges::find(charsets, charset, &Charset::name) - charsets.begin()).rows;
    Image strip({static_cast<int>(rows[0].size()), box.height}, rgb(0x000000));
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (rows[y][x] == '#') strip.at(x, y) = rgb(0xffffff);
        }
    }
    return strip;
}

}  // namespace afterglow
