// The look and its assets as they were when an export began, whatever is edited or opened
// meanwhile. web/src/engine/export.ts has the shapes of what goes in and out.
#pragma once

#include "app/exporter.hpp"
#include "export/video_fitter.hpp"
#include "platform/js/parcel.hpp"
#include "ui/workspace.hpp"

namespace afterglow {

class Snapshot {
public:
    Snapshot(const Session& session, Workspace& workspace);

    /// Puts the user's look on another picture, for a batch. It leaves the image empty.
    void set_picture(Image& image);

    /// Gives the look a palette as if it had been dropped, for a variant.
    void set_palette(const std::string& colors);

    /// → the file that these settings give; or an error, and perhaps a remedy; or nothing, to be
    /// asked again once the worker has replied.
    js::val plan(const js::val& settings);

    /// The same, and gets ready to make that file.
    js::val start(const js::val& settings);

    /// The source's, as in web/src/sources/motion.ts; or undefined.
    [[nodiscard]] js::val soundtrack() const;

    /// Exporter::advance(), with a sink that has ready() and add(frame).
    js::val advance(const js::val& sink, double now);

    /// For a video of so many bytes → what it has given up, if it fits; or else how to encode it
    /// again, or an error.
    js::val fit_video(double bytes);

    void lose_context();

private:
    js::val prepare(const js::val& settings, std::optional<Exporter>& exporter);

    Workspace& workspace_;
    FitRequest request_;
    /// The document that a batch's pictures are opened into.
    Document first_;
    LayerId selection_;
    Fitter fitter_;
    std::optional<Surveyor> surveyor_;
    Result<> fault_;
    std::optional<VideoFitter> video_;
    std::optional<Exporter> exporter_;
};

}  // namespace afterglow
