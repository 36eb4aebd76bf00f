// Every effect and every built-in look, ported into a folder for an engine to draw.
#pragma once

#include "port/port.hpp"
#include "support/programs.hpp"
#include "support/rendering.hpp"

namespace afterglow {

/// The steps of port.hpp, up to the writing.
PortRequest request_for(std::string_view id, const Look& look, const Image& source, double time = 0,
                        const Assets& assets = {});

PortFiles port_of(std::string_view target, std::string_view link);

/// `folder` is empty, or ends in a slash.
void write_files(const Scratch& scratch, const PortFiles& files, std::string_view folder = "");

std::string text_in(const PortFiles& files, std::string_view path);

/// The sample picture, very small.
const Image& small_sample();

/// One frame for an engine to draw.
struct Trial {
    std::string link;
    std::string folder;  ///< of the port
    std::string input;   ///< a PNG file
    double time = 0;
    std::string output;  ///< where the engine leaves RGBA bytes, top row first
    Image expected;
    /// What the game changes first: "-", or a control's name, "=" and 0, 1 or a palette's name.
    std::string change = "-";
};

enum class Looks {
    few,       ///< some stacks that use sizes and keyframes
    effects,   ///< those and more, and each effect in each of its shapes
    built_in,  ///< made smaller if they resize, unless AFTERGLOW_FULL_SIZE is set
    all,
};

/// For a host that runs the same shaders as another: a few, unless AFTERGLOW_EVERY_LOOK is set.
Looks at_most(Looks which);

enum class Room {
    own,     ///< the look chooses its result's size
    window,  ///< it fills one: only opaque inputs, and results that are a whole multiple of them
};

/// Writes a port of each look. Each is tried on its own reference; at another size and time, with
/// alpha; and with a change while it runs. `trials.txt` has a line for each: folder, input, time,
/// output, the output's width and height, and the change.
std::vector<Trial> write_trials(const Scratch& scratch, std::string_view target, Looks which,
                                Room room = Room::own);

void list_trials(const Scratch& scratch, const std::vector<Trial>& trials);

/// As a screen shows it.
Image over_black(Image image);

/// The promise: within 1 level on at least 99.5% of pixels.
void expect_our_pixels(const Scratch& scratch, const std::vector<Trial>& trials);

/// Copies in the program from tests/trials/hosts that runs the trials in an engine.
void copy_host(const Scratch& scratch, std::string_view target);

/// What lies between each `open` and the ENDCG after it, in a Unity shader.
std::vector<std::string> blocks_of(std::string_view shader, std::string_view open);

/// Engines open a window, and must keep their settings and sound to the scratch folder.
void run_windowed(const Scratch& scratch, std::string_view command);

}  // namespace afterglow
