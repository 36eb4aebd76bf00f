#include "look/document.hpp"

#include "effect/asset_name.hpp"

namespace afterglow {

void add_files(const Document& document, FileNames& files) {
    if (is_hashed_asset(document.source.file)) files.insert(document.source.file);
    for (const std::string* name : asset_names(document.look)) {
        if (is_hashed_asset(*name)) files.insert(*name);
    }
}

}  // namespace afterglow
