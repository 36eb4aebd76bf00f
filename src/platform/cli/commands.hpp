// The command line's commands, each in a file of its own. main.cpp fills in their flags.
#pragma once

#include "image/packing.hpp"
#include "platform/cli/look_flags.hpp"
#include "platform/cli/terminal.hpp"

namespace afterglow {

struct RenderFlags {
    std::vector<std::string> sources;
    std::string out;
    std::string format;
    LookFlags look;
    std::optional<std::string> fps;
    std::optional<std::string> start;
    std::optional<std::string> end;
    std::string tag;
    bool play_once = false;
    std::optional<int> plays;
    std::optional<int> max_side;
    std::optional<std::string> max_size;
    std::string shrink;
    std::optional<int> quality;
    bool overwrite = false;
    bool mute = false;
    Packing packing;
    std::optional<std::string> sheet;
    int texture_limit = INT32_MAX;
};

Status run_render(const RenderFlags& flags);

struct PortFlags {
    std::string target;
    /// What the look measures; it may be empty.
    std::string source;
    bool include_picture = false;
    std::string live = "all";
    std::string out;
    LookFlags look;
    std::optional<std::string> sheet;
    /// Each a built-in palette's name, or a file.
    std::vector<std::string> palettes;
};

Status run_port(const PortFlags& flags);

struct CheckFlags {
    std::string source;
    std::string machine;
    int tiles = INT32_MAX;
    /// A palette's name or file.
    std::string colors;
    bool sprites = false;
    bool tall = false;
    bool map = false;
    bool json = false;
};

Status run_check(const CheckFlags& flags);

struct EffectsFlags {
    /// An effect or scene to describe; without one, all are listed.
    std::string id;
    bool source = false;
    bool json = false;
    std::string effects_folder;
};

Status run_effects(const EffectsFlags& flags);

/// Port 0 is any free one.
Status run_serve(int port);

}  // namespace afterglow
