#include "platform/desktop/opening.hpp"

#include <iostream>

#include "app/editing/stack_edits.hpp"
#include "effect/asset_name.hpp"
#include "image/format.hpp"
#include "importer/import.hpp"
#include "palette/files/palette_file.hpp"
#include "palette/lut/lut.hpp"
#include "platform/files/atlas_file.hpp"
#include "platform/files/preset_file.hpp"
#include "platform/media/open_footage.hpp"
#include "preset/outline.hpp"
#include "work/open_asset.hpp"

namespace afterglow {
namespace {

/// A video is too long to read for a hash, so its place, size and date stand for it.
std::string name_of_video(const std::filesystem::path& path) {
    std::error_code error;
    const auto saved = std::filesystem::last_write_time(path, error).time_since_epoch().count();
    return hashed_asset_name(
        bytes_of(concat(path.string(), ' ', saved, ' ', std::filesystem::file_size(path, error))));
}

}  // namespace

struct DiskFiles::Opened {
    Kept kept;
    /// Nothing for a source.
    std::optional<Type> type;
    /// A source's file, or a parameter's value.
    std::string name;
    Footage footage;
    AtlasFile atlas;
    std::filesystem::path atlas_path;
};

void DiskFiles::open_path(Session& session, const std::filesystem::path& path, Fitting fitting) {
    if (is_preset_name(path.string())) return use_preset(session, path);
    const auto use = [this, &session, fitting](const Result<Opened>& opened) {
        if (!opened) return session.report(fail(opened.error().message));
        keep(session, *opened);
        if (opened->type)
            return session.report(
                use_file(session.editor, *opened->type, opened->name, session.catalogue));
        session.open_picture(
            {opened->name, opened->kept.path.filename().string(), "", opened->atlas},
            opened->footage, fitting);
    };
    background_.run([this, path] { return read(path, {}); }, use);
}

void DiskFiles::open_value(Session& session, const std::filesystem::path& path, LayerId id,
                           size_t param) {
    const SharedDefinition definition = session.editor.layer(id)->definition;
    if (definition->params[param].type == Type::preset) return use_preset(session, path);
    // The stack may have changed by the time that the file has been read.
    const auto use = [this, &session, id, definition, param](const Result<Opened>& opened) {
        if (!opened) return session.report(fail(opened.error().message));
        const auto layer = session.editor.layer(id);
        const auto index = layer && layer->definition->id == definition->id
                               ? layer->definition->find_param(definition->params[param].name)
                               : std::nullopt;
        if (!index) return;
        keep(session, *opened);
        session.set_value(id, *index, opened->name);
    };
    background_.run(
        [this, path, own = definition->params[param]] {
            return read(path, own.type).map([&](Opened opened) {
                if (own.is_private) opened.name = hashed_asset_name(*opened.kept.bytes);
                return opened;
            });
        },
        use);
}

void DiskFiles::open(const std::string& file, std::optional<Type> type, Reply reply) {
    const auto found = kept_.find(file);
    if (found == kept_.end()) return reply(fail("this window has not opened it"));
    background_.run(
        [this, kept = found->second, type] {
            return decode_kept(kept, type).map([](const Opened& opened) { return opened.footage; });
        },
        std::move(reply));
}

void DiskFiles::use_preset(Session& session, const std::filesystem::path& path) {
    background_.run(
        [path] { return read_preset_file(path); },
        [this, &session, path](Result<PresetFile> file) {
            if (!file) return session.report(fail(file.error().message));
            for (const auto& read : file->files_read) inputs_->add(read);
            keep(session,
                 {{path, std::make_shared<Bytes>(std::move(file->bundle))}, {}, file->name});
            session.use_preset(file->name, std::move(file->preset));
        });
}

void DiskFiles::open_preset(const std::string& file, PresetReply reply) {
    const auto found = kept_.find(file);
    if (found == kept_.end() || !found->second.bytes)
        return reply(fail("this window has not opened it"));
    background_.run(
        [bundle = found->second.bytes]() -> Result<Preset> {
            TRY(PresetFiles files, PresetFiles::from_bundle(*bundle));
            return import_preset(files);
        },
        std::move(reply));
}

Result<DiskFiles::Opened> DiskFiles::read(const std::filesystem::path& path,
                                          std::optional<Type> type) {
    if (!type && is_atlas_file(path)) {
        TRY(const Atlas atlas, read_atlas_file(path));
        TRY(const auto picture, find_atlas_picture(path, atlas));
        TRY(Bytes file, about(picture, read_file(picture)));
        TRY(Opened opened, decode_kept({picture, std::make_shared<Bytes>(std::move(file))}, {}));
        opened.atlas = AtlasFile(*atlas.sheet.json);
        opened.atlas_path = path;
        return opened;
    }
    TRY(const Bytes start, about(path, read_start(path, identifying_bytes)));
    if (is_video(start) && !type) return decode_kept({path}, {});
    TRY(Bytes file, about(path, read_file(path)));
    if (!type && looks_like_cube(file)) type = Type::lut;
    if (!type && looks_like_palette(file)) type = Type::palette;
    return decode_kept({path, std::make_shared<Bytes>(std::move(file))}, type);
}

Result<DiskFiles::Opened> DiskFiles::decode_kept(const Kept& kept, std::optional<Type> type) {
    Opened opened{kept, type};
    if (!kept.bytes) {
        const auto warn = [](std::string_view message) { std::cerr << message << '\n'; };
        TRY(opened.footage, open_footage(kept.path, background_, warn));
        opened.name = name_of_video(kept.path);
    } else if (type) {
        TRY(OpenedAsset asset, about(kept.path, open_asset(*type, *kept.bytes)));
        opened.name = std::move(asset.name);
        opened.footage = make_picture(std::move(asset.image));
    } else {
        TRY(opened.footage, about(kept.path, decode_footage(*kept.bytes, background_)));
        opened.name = hashed_asset_name(*kept.bytes);
    }
    return opened;
}

void DiskFiles::keep(Session& session, const Opened& opened) {
    std::erase_if(kept_, [needed = session.editor.files()](const auto& entry) {
        return !needed.contains(entry.first);
    });
    inputs_->add(opened.kept.path);
    inputs_->add(opened.atlas_path);
    if (!is_hashed_asset(opened.name)) return;
    kept_[opened.name] = opened.kept;
    if (opened.type) session.add_file(opened.name, *opened.type, opened.footage.first());
}

}  // namespace afterglow
