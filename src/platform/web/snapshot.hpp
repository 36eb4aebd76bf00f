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

    /// Puts the user's look on another picture, for a batch. It leaves the image empty.
    void set_picture(Image& image);

    /// → the file that these settings give; or an error, and perhaps a remedy.
    [[nodiscard]] js::val plan(const js::val& settings) const;

    /// The same, and gets ready to make that file.
    js::val start(const js::val& settings);

    /// Exporter::advance(), with a sink that has ready() and add(frame).
    js::val advance(const js::val& sink, double now);

    void lose_context();

private:
    js::val prepare(const js::val& settings, std::optional<Exporter>& exporter) const;

    Workspace& workspace_;
    int largest_side_;
    Look look_;
    Look chosen_;
    Assets assets_;
    /// Why a sheet cannot be cut as the look says.
    Result<> fault_;
    std::optional<Exporter> exporter_;
};

}  // namespace afterglow
