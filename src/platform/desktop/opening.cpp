#include "platform/desktop/opening.hpp"

#include "app/stack_edits.hpp"
#include "effect/asset_name.hpp"
#include "palette/lut.hpp"
#include "palette/palette_file.hpp"
#include "platform/files/input_file.hpp"
#include "work/open_asset.hpp"

namespace afterglow {
namespace {

/// Keeps the pixels of a file that is too large to be its own value.
std::string keep(Session& session, OpenedAsset asset) {
    if (is_hashed_asset(asset.name))
        session.assets.files[asset.name] = make_picture(std::move(asset.image));
    return asset.name;
}

struct Opened {
    Type type;
    Decoded picture;
    OpenedAsset value;
};

Result<Opened> read_any(const std::filesystem::path& path) {
    TRY(const Bytes file, read_file(path));
    Opened opened{looks_like_cube(file)      ? Type::lut
                  : looks_like_palette(file) ? Type::palette
                                             : Type::picture};
    if (opened.type == Type::picture) {
        TRY(opened.picture, decode(file));
    } else {
        TRY(opened.value, open_asset(opened.type, file));
    }
    return opened;
}

}  // namespace

void open_path(Session& session, Background& background, const std::filesystem::path& path) {
    const auto use = [&session, name = path.filename().string()](Result<Opened> opened) {
        if (!opened) return session.report(fail(opened.error().message));
        if (opened->type != Type::picture) {
            const std::string value = keep(session, std::move(opened->value));
            return session.report(use_file(session.editor, opened->type, value, session.catalogue));
        }
        session.set_picture(std::move(opened->picture.image), name);
        session.show_picture();
        if (opened->picture.moving) {
            session.notices.push_back({concat("This is the first frame of ", name,
                                              "; `afterglow render` takes the whole of it")});
        }
    };
    background.run([path] { return about(path, read_any(path)); }, use);
}

void open_value(Session& session, Background& background, const std::filesystem::path& path,
                LayerId id, size_t param) {
    const Definition& definition = *session.editor.layer(id)->definition;
    const auto read = [path, type = definition.params[param].type] {
        return about(path, read_file(path).and_then(
                               [type](const Bytes& file) { return open_asset(type, file); }));
    };
    // The stack may have changed by the time that the file has been read.
    const auto use = [&session, id, effect = definition.id,
                      name = definition.params[param].name](Result<OpenedAsset> asset) {
        if (!asset) return session.report(fail(asset.error().message));
        const auto layer = session.editor.layer(id);
        const auto index = layer && layer->definition->id == effect
                               ? layer->definition->find_param(name)
                               : std::nullopt;
        if (index) session.set_value(id, *index, keep(session, std::move(*asset)));
    };
    background.run(read, use);
}

}  // namespace afterglow
