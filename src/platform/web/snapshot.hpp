// The look and its assets as they were when an export began, whatever is edited meanwhile.
#pragma once

#include "platform/js/parcel.hpp"
#include "ui/workspace.hpp"

namespace afterglow {

/// Each `reply` is called once with a parcel or an error, unless the GL context is lost first.
class Snapshot {
public:
    /// A `scale` of 0 is the source's size; a negative one keeps the look's. Likewise a `loop` of
    /// 0.
    Snapshot(Session& session, Workspace& workspace, int scale, double loop);

    /// → the result's width and height, and the background colour.
    [[nodiscard]] js::val measure() const;

    /// → each frame's time and delay, in turn. `delays` are a moving source's, or empty.
    [[nodiscard]] js::val schedule(double fps, const js::val& delays) const;

    /// Replaces the picture: with the next frame of a moving one, or with another file of a batch.
    void set_picture(const js::val& pixels, bool next_frame);

    /// → the link to this frame and its palette, and its pixels. Clear pixels get the background
    /// colour if `opaque`.
    void render(double time, bool opaque, const js::val& reply);

    /// The link to the whole loop.
    [[nodiscard]] std::string link() const;

    /// Calls `reply` with the parcels for the worker's "port" job.
    void prepare_port(const std::string& target, const std::string& address, const js::val& reply);

private:
    Session& session_;
    Workspace& workspace_;
    Look look_;
    Look shared_;
    Assets assets_;
};

}  // namespace afterglow
