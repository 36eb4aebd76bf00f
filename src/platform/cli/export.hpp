// Rendering one source into its output, while other threads decode and encode.
#pragma once

#include <future>

#include "platform/cli/destination.hpp"
#include "platform/cli/studio.hpp"
#include "platform/media/footage.hpp"

namespace afterglow {

/// What all the sources of a command share.
struct ExportOptions {
    OutputFormat format = OutputFormat::png;
    std::optional<double> fps;
    bool play_once = false;
    int columns = 0;
    Inputs inputs;
};

struct Export {
    /// The source, as messages name it.
    std::string name;
    Look look;
    Assets assets;
    /// What a PNG is to carry.
    std::string link;
    std::filesystem::path out;
};

/// Returns once the frame is rendered; the file is finished on another thread.
Result<std::future<Result<>>> export_still(Studio& studio, const Export& job, Footage footage,
                                           const ExportOptions& options);

Result<> export_movie(Studio& studio, const Export& job, const Footage& footage,
                      const ExportOptions& options);

}  // namespace afterglow
