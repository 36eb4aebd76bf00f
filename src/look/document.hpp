// A document: a look, and the user's picture that it is on. Files are named, never held.
#pragma once

#include <memory>
#include <set>

#include "core/motion.hpp"
#include "look/look.hpp"

namespace afterglow {

inline constexpr std::string_view camera_file = "camera";

/// The JSON of a sheet. It is small enough for documents to share its text.
struct AtlasFile {
    /// "asset-HASH", under which a platform keeps it.
    std::string file;
    std::shared_ptr<const std::string> json;

    AtlasFile() = default;
    /// From no text, there is none.
    explicit AtlasFile(std::string text);
    bool operator==(const AtlasFile& other) const { return file == other.file; }
};

/// The user's picture. While the look has a scene it waits, and parameters can still show it.
struct Source {
    /// "asset-HASH" for a file, picture_link() for a picture that came in a link, or `camera_file`.
    /// Empty for the sample.
    std::string file;
    std::string name;
    /// The one of its animations that plays; empty for all its frames.
    std::string tag;
    /// Takes the place of the look's `sheet`.
    AtlasFile atlas;
    /// The part of its frames that is in use.
    TimeRange cut;
    /// Whether its pixels are kept through any look.
    bool keeps_pixels = false;

    [[nodiscard]] bool came_in_link() const { return file.starts_with('#'); }
    bool operator==(const Source&) const = default;
};

struct Document {
    /// As the user chose it, with no paused moment and no picture of its own.
    Look look;
    Source source;

    /// The look as its link has it, where the source has no voice of its own.
    [[nodiscard]] Look linked() const;
    bool operator==(const Document&) const = default;
};

using FileNames = std::set<std::string>;

/// Adds every "asset-HASH" that the document names, in bypassed effects too.
void add_files(const Document& document, FileNames& files);

}  // namespace afterglow
