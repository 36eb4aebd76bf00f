// A small game that each engine has, in hosts/ENGINE-game: a knight walks by a gem that can be
// clicked, under a menu. A player plays it with a look added, and leaves screenshots and a report.
#pragma once

#include "trials/trials.hpp"

namespace afterglow {

/// The gem has the one colour that the look keeps red.
inline constexpr std::string_view game_look =
    "fx=palette,colors:pico8,dither:bayer4&fx=crt,curvature:1,mask:none,lines:0.5";

/// Copies the game, and the folder `afterglow` of a port of game_look, with the palette "gameboy".
void install_game(const Scratch& scratch, std::string_view target);

/// The same with a look that waits for the game to shake it, to cut to second.png, and to write.
void install_action(const Scratch& scratch, std::string_view target);
void expect_action_played(const Scratch& scratch);

Image read_picture(const Scratch& scratch, std::string_view name);

/// NAME.png must be what `link` makes of the game in NAME-plain.png, whose pixels are `zoom` wide.
/// The menu, in the top left, must be the same in both.
void expect_look_on(const Scratch& scratch, std::string_view name, int zoom,
                    std::string_view link = game_look);

/// Checks all that the player has left.
void expect_game_played(const Scratch& scratch);

}  // namespace afterglow
