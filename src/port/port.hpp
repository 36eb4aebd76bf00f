// Taking a look into a game. A port takes three steps, of which only the second needs GL:
//
//   1. port_reference() says what to render;
//   2. the caller renders that;
//   3. write_port() gives the files.
//
// Only write_port() links the codecs and the templates.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "look/look.hpp"
#include "work/assets.hpp"

namespace afterglow {

struct PortTarget {
    std::string_view id;
    std::string_view title;
    std::string_view summary;  ///< what it writes
    std::string_view checked;  ///< how, and whether in the real engine
    bool runs_shaders = false;
};

std::span<const PortTarget> port_targets();

Result<const PortTarget*> find_port_target(std::string_view id);

/// How every port's README.md begins.
inline constexpr std::string_view port_heading = "# An Afterglow look";

/// Fails if the look cannot go to this target, naming the effect and the nearest alternative.
Result<> check_port(std::string_view target, const Look& look);

/// A bypassed effect goes into a shader's port switched off. This has a sentence for each that
/// cannot.
std::vector<std::string> left_out_of_port(std::string_view target, const Look& look);

/// The target that takes the picture itself, and not the effects that made it.
inline constexpr std::string_view tiles_target = "tiles";

/// A look's effects without its scene, and a picture to try them on. For tiles, it is the
/// look on its own source.
struct PortReference {
    Look look;
    Assets assets;  ///< its source is that picture, or for a LUT a lattice of colours
};

/// `look` has been fitted, and has its "auto" palettes resolved: see Frame. `picture` is for the
/// demo, and stands for the user's wherever the look shows that.
PortReference port_reference(std::string_view target, Look look, Assets assets, Image picture);

/// What a game calls the palette that the look had when others were added.
inline constexpr std::string_view own_palette = "original";

/// A palette that a game can change to.
struct PortPalette {
    std::string name;
    Look look;  ///< only its palettes differ from the reference's
};

struct PortRequest {
    std::string target;
    PortReference reference;
    double time = 0;
    Image output;      ///< the reference, rendered at that time
    std::string link;  ///< for the README: a whole address, or a fragment
    Bytes notes;       ///< of that render, if it has any
    /// None, or all of them, with the reference's own first.
    std::vector<PortPalette> palettes;
    /// The controls that a game is to have: "all", "none", or their names with commas between. The
    /// others are built into the shaders.
    std::string live = "all";

    void add_palette(PortPalette palette) {
        if (palettes.empty()) palettes.push_back({std::string(own_palette), reference.look});
        palettes.push_back(std::move(palette));
    }
};

struct PortFile {
    std::string path;  ///< relative, with '/' between folders
    Bytes bytes;
};

/// The main shader or table comes first. A port follows its input's size when it runs.
Result<std::vector<PortFile>> write_port(const PortRequest& request);

}  // namespace afterglow
