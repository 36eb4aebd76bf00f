// A preset's files: finding them, and keeping them all as one.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace afterglow {

/// Gives the file at a path from the preset's folder, which has '/' between its parts. A failure
/// says where it has looked.
using PresetFinder = std::function<Result<Bytes>(const std::string& path)>;

/// Where a name that is written in the file at `from` leads.
std::string path_from(std::string_view from, std::string_view name);

/// Asks for each file once, and remembers them. Text is kept with plain line ends, so that the same
/// preset is the same bundle wherever it lies, and on every system.
class PresetFiles {
public:
    /// `preset` is the name of the preset's own file.
    PresetFiles(std::string preset, PresetFinder find)
        : preset_(std::move(preset)), find_(std::move(find)) {}

    static Result<PresetFiles> from_bundle(ByteView bundle);

    [[nodiscard]] const std::string& preset() const { return preset_; }

    /// They last as long as this does.
    Result<ByteView> bytes(const std::string& path);
    Result<std::string_view> text(const std::string& path);

    /// All that have been read, as the one file whose hash names the preset in a link. Browsers
    /// keep such files, so the format never changes.
    [[nodiscard]] Bytes bundle() const;

private:
    Result<ByteView> read(const std::string& path, bool is_text);

    std::string preset_;
    PresetFinder find_;
    std::map<std::string, Bytes> files_;
    size_t size_ = 0;
};

}  // namespace afterglow
