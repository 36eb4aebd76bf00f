// The lines of a preset file, KEY = VALUE, with those of the presets that it refers to.
#pragma once

#include <optional>

#include "preset/files.hpp"

namespace afterglow {

/// A line of one of a preset's files.
struct Place {
    std::string path;
    int line = 0;

    template <class... Parts>
    [[nodiscard]] auto fault(const Parts&... parts) const {
        return fail(path, ':', line, ": ", parts...);
    }
};

struct PresetEntry {
    std::string key;
    std::string value;
    Place place;
};

using EntryMap = std::map<std::string, PresetEntry, std::less<>>;

struct PresetEntries {
    /// Of the preset at the end of the first references, which has the passes. By keys in lower
    /// case.
    EntryMap passes;
    /// Parameters and pictures, where a preset overrides those that it refers to. By exact keys.
    EntryMap values;
};

Result<PresetEntries> read_entries(PresetFiles& files);

/// A number as C would read it, so also "1.0f" and ".5;".
std::optional<double> preset_number(std::string_view text);

/// The name after a directive such as `#include`, in quotes or not; nothing for any other line.
std::optional<std::string_view> named_by(std::string_view directive, std::string_view line);

/// Fails if `path` is among the files that lead to it, or if those are too many.
Result<> check_nesting(const std::vector<std::string>& way, const std::string& path);

}  // namespace afterglow
