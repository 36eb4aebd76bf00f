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
    /// What its files are made from.
    enum Basis {
        shaders,   ///< the look's passes, with a picture for their demo
        lattice,   ///< what the look makes of a lattice of colours
        picture,   ///< the user's own picture, as the look leaves it
        settings,  ///< the values of the look's parameters
        link       ///< the look as its link has it, which is fitted wherever it is shown
    };

    /// For --to. Its templates are in the folder of that name.
    std::string_view id;
    std::string_view title;
    std::string_view summary;  ///< what it writes
    std::string_view checked;  ///< how, and whether in the real engine
    Basis basis = shaders;
    /// For shaders, a lattice or a link: fails if an effect cannot go there. The effect may be
    /// bypassed, and a game must then be able to switch it on.
    Result<> (*check_effect)(const Layer& effect) = nullptr;
    /// For the others.
    Result<> (*check_look)(const Look& look) = nullptr;
};

std::span<const PortTarget* const> port_targets();
Result<const PortTarget*> find_port_target(std::string_view id);

/// Fails if the look cannot go to this target, naming the effect and the nearest alternative.
Result<> check_port(const PortTarget& target, const Look& look);

/// A bypassed effect goes into a shader's port switched off. This has a sentence for each that
/// cannot.
std::vector<std::string> left_out_of_port(const PortTarget& target, const Look& look);

/// The look with every bypassed effect on that the target can switch.
Look switched_on(const PortTarget& target, Look look);

/// A look's effects without its scene, and a picture to try them on. For tiles, it is the
/// look on its own source.
struct PortReference {
    Look look;
    Assets assets;  ///< its source is that picture, or for a LUT a lattice of colours
};

/// `look` has been fitted, and has its "auto" palettes resolved: see Frame. `picture` is for the
/// demo, and stands for the user's wherever the look shows that.
PortReference port_reference(const PortTarget& target, Look look, Assets assets, Image picture);

/// What a game calls the palette that the look had when others were added.
inline constexpr std::string_view own_palette = "original";

/// A palette that a game can change to.
struct PortPalette {
    std::string name;
    Look look;  ///< only its palettes differ from the reference's
};

struct PortRequest {
    const PortTarget* target = nullptr;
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

using PortFiles = std::vector<PortFile>;

/// The main shader or table comes first. A port follows its input's size when it runs.
Result<PortFiles> write_port(const PortRequest& request);

}  // namespace afterglow
