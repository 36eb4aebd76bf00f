// The RetroArch presets that a look names. A layer holds its own once it has it, so these are only
// those that are on their way, or that some layer still holds.
#pragma once

#include "app/files/open_files.hpp"

namespace afterglow {

class OpenPresets {
public:
    explicit OpenPresets(FileStore& store) : store_(store) {}

    /// The definition of one that has just been imported. `file` is its "asset-HASH".
    SharedDefinition add(const std::string& file, Preset preset);

    /// Gives each layer that waits for a preset its definition, or asks the store for it. One whose
    /// file cannot be had is bypassed, with a line in `faults`.
    Look settle(Look look, std::vector<std::string>& faults);

    /// Whether settle() is waiting, and whether it has more to do now.
    [[nodiscard]] bool loading() const { return !coming_.empty(); }
    [[nodiscard]] bool has_news() const;

    /// Null unless some layer holds it.
    [[nodiscard]] SharedDefinition find(const std::string& file) const;

private:
    FileStore& store_;
    std::map<std::string, Future<Preset>> coming_;
    std::map<std::string, std::weak_ptr<const Definition>> known_;
};

}  // namespace afterglow
