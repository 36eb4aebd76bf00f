#include "look/document.hpp"

#include "effect/asset_name.hpp"

namespace afterglow {

AtlasFile::AtlasFile(std::string text) {
    if (text.empty()) return;
    file = hashed_asset_name(bytes_of(text));
    json = std::make_shared<std::string>(std::move(text));
}

Look Document::linked() const {
    Look whole = look;
    whole.keep_pixels |= source.keeps_pixels && !look.scene;
    return whole;
}

void add_files(const Document& document, FileNames& files) {
    if (document.source.atlas.json) files.insert(document.source.atlas.file);
    if (is_hashed_asset(document.source.file)) files.insert(document.source.file);
    for (const std::string* name : asset_names(document.look)) {
        if (is_hashed_asset(*name)) files.insert(*name);
    }
}

}  // namespace afterglow
