// A document's source as the browser stores it, so this form must not change.
#pragma once

#include "look/document.hpp"
#include "platform/js/objects.hpp"

namespace afterglow {

struct StoredSource {
    std::string file;
    std::string name;
    bool keeps_pixels = false;
    std::string tag;
    /// The file that holds a sheet's JSON, or empty.
    std::string atlas;
    /// Of the part in use, in seconds; or empty.
    std::string start;
    std::string end;

    static StoredSource of(const Source& source) {
        const auto text = [](std::optional<double> seconds) {
            return seconds ? concat(*seconds) : "";
        };
        return {source.file,         source.name,       source.keeps_pixels,
                source.tag,          source.atlas.file, text(source.cut.start),
                text(source.cut.end)};
    }

    [[nodiscard]] Source with_atlas(const std::string& json) const {
        return {file,        name, tag, AtlasFile(json), {parse_number(start), parse_number(end)},
                keeps_pixels};
    }
};

JS_RECORD(StoredSource, file, name, keeps_pixels, tag, atlas, start, end);

}  // namespace afterglow
