// The look and its assets as they were when an export began, whatever is edited or opened
// meanwhile. web/src/engine/export.ts has the shapes of what goes in and out.
#pragma once

#include "app/exporter.hpp"
#include "platform/js/parcel.hpp"
#include "ui/workspace.hpp"

namespace afterglow {

class Snapshot {
public:
    Snapshot(const Session& session, Workspace& workspace);

    /// Puts the user's look on another picture, for a batch. It leaves the image empty. `grid` is
    /// what TaskKind::find_grid gives for it, if the look seeks one. → what to remark on, or "".
    std::string set_picture(Image& image, const std::string& grid);
    [[nodiscard]] bool seeks_grid() const { return grid_seeker(chosen_) != nullptr; }

    /// Gives the look a palette as if it had been dropped, for a variant.
    void set_palette(const std::string& colors);

    /// → the file that these settings give; or an error, and perhaps a remedy.
    [[nodiscard]] js::val plan(const js::val& settings) const;

    /// The same, and gets ready to make that file.
    js::val start(const js::val& settings);

    /// The source's, as in web/src/sources/motion.ts; or undefined.
    [[nodiscard]] js::val soundtrack() const;

    /// Exporter::advance(), with a sink that has ready() and add(frame).
    js::val advance(const js::val& sink, double now);

    void lose_context();

private:
    js::val prepare(const js::val& settings, std::optional<Exporter>& exporter) const;

    Workspace& workspace_;
    int largest_side_;
    Look look_;
    Look chosen_;
    LayerId selection_;
    Assets assets_;
    /// Why a sheet cannot be cut as the look says.
    Result<> fault_;
    std::optional<Exporter> exporter_;
};

}  // namespace afterglow
