// Rendering one source into its output, while other threads decode and encode.
#pragma once

#include "platform/cli/destination.hpp"
#include "platform/cli/studio.hpp"
#include "platform/media/file_sink.hpp"
#include "sheet/atlas.hpp"

namespace afterglow {

/// What all the sources of a command share.
struct ExportOptions {
    ExportSettings settings;
    std::string tag;
    bool allow_heavy = false;
    std::shared_ptr<Inputs> inputs = std::make_shared<Inputs>();
};

struct Export {
    /// The source, as messages name it.
    std::string name;
    Look look;
    Assets assets;
    std::filesystem::path out;
    /// Whether the source is a file that the user named, and not a link's picture.
    bool own_source = false;
    std::shared_ptr<const Atlas> atlas;
};

/// Returns once the last frame is rendered. Its file is finished on another thread.
Result<std::unique_ptr<FileSink>> start_export(Studio& studio, Export job, ExportOptions options);

/// Waits for that.
Result<> finish_export(Studio& studio, FileSink& sink);

}  // namespace afterglow
