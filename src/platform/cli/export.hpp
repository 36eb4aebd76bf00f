// Rendering one source into its output, while other threads decode and encode.
#pragma once

#include "platform/cli/batch_renderer.hpp"
#include "platform/cli/destination.hpp"
#include "platform/cli/look_flags.hpp"
#include "platform/media/file_sink.hpp"

namespace afterglow {

/// What all the sources of a command share.
struct ExportOptions {
    ExportSettings settings;
    bool allow_heavy = false;
    /// Whether a file in the way must be one that we wrote, since the user has not named it.
    bool spares_foreign = false;
    std::shared_ptr<Inputs> inputs = std::make_shared<Inputs>();
};

struct Export {
    NamedSource source;
    std::filesystem::path out;
};

/// Returns once the last frame is rendered. Its file is finished on another thread.
Result<std::unique_ptr<FileSink>> start_export(BatchRenderer& batch, Export job,
                                               ExportOptions options);

/// Waits for that.
Result<> finish_export(BatchRenderer& batch, FileSink& sink);

}  // namespace afterglow
