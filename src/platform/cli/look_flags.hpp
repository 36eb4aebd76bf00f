// A look and its assets, from the flags that describe one.
#pragma once

#include <filesystem>
#include <map>

#include "effect/preset.hpp"
#include "fit/fit.hpp"
#include "look/link.hpp"
#include "plan/budget.hpp"
#include "sheet/atlas.hpp"
#include "work/assets.hpp"

namespace afterglow {

struct LookFlags {
    /// A link, or "@FILE" for the one in a saved PNG or a text file.
    std::optional<std::string> link;
    /// The id of a built-in look.
    std::optional<std::string> look;
    std::vector<std::string> effects;
    /// Changes to effects of the look, each as "ID,NAME:VALUE…".
    std::vector<std::string> changes;
    /// Files that the link names by hash.
    std::vector<std::string> assets;
    /// By their names in a link: "scale", "loop"…
    std::map<std::string, std::string> settings;
    /// For load_catalogue_with().
    std::string effects_folder;
    bool keep_pixels = false;
    bool allow_heavy = false;
    std::optional<double> time_limit;
};

/// A palette parameter that was given a folder: each palette there makes a result of its own.
struct Variants {
    struct Palette {
        /// Its file's stem.
        std::string name;
        Value colors;
    };

    size_t effect = 0;
    size_t param = 0;
    /// In the order of their names. The look has the first.
    std::vector<Palette> palettes;
};

/// All that the flags ask for, with their files read.
struct ParsedFlags {
    Look look;
    /// Its source is the picture that travelled in the link, if one did.
    Assets assets;
    /// Its file is set only for a picture that came in the link.
    Source source;
    std::optional<Variants> variants;
    /// By their "asset-HASH" names.
    std::map<std::string, Preset> presets;
    /// For each frame, in seconds.
    std::optional<double> time_limit;
    /// Every file that was read, so that none is overwritten.
    std::vector<std::filesystem::path> files_read;
};

/// Flags override the link, which overrides defaults. Where the page would skip a faulty part of
/// a link, this refuses it.
Result<ParsedFlags> parse_look_flags(const LookFlags& flags, const Catalogue& catalogue);

/// A source as the user has named it, before any file of theirs is decoded.
struct NamedSource {
    /// For messages: the picture's file, a scene's id, or the like.
    std::string name;
    Document document;
    Assets assets;
    /// Whether `name` is a file to decode as the source.
    bool is_file = false;
};

/// A file, an atlas's JSON, "scene:…" or "sample:…". An empty one is the link's own.
Result<NamedSource> read_source(const std::string& source, const Catalogue& catalogue,
                                ParsedFlags& parsed);

/// A built-in palette's name or a palette's file, as the value of a parameter.
Result<std::string> read_palette(const std::string& name);

/// A grid, or an atlas's file.
Result<> read_sheet_flag(const std::string& text, ParsedFlags& parsed);

/// Of so many moments. The user's own file is allowed more than a link's picture.
Workload workload_of(const Fitted& fitted, size_t moments, bool own_source);

/// check_budget(), with the flag that lifts it.
Result<> refuse_if_heavy(const Look& look, const Workload& workload);

}  // namespace afterglow
