// What a stack is applied to, asked for its frame at a time: a scene, or the user's footage.
#pragma once

#include "export/export_plan.hpp"
#include "render/surface.hpp"
#include "render/wait.hpp"

namespace afterglow {

class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// Leaves `into` as it is if it already holds that frame.
    virtual Result<bool> frame_at(double time, Surface& into, Wait& wait) = 0;

    /// The frame that stands for all, which never changes.
    virtual Result<bool> first_frame(Surface& into, Wait& wait) { return frame_at(0, into, wait); }

    /// How many passes it has had to draw.
    [[nodiscard]] virtual int passes_drawn() const { return 0; }
};

/// The look's scene, or else the user's picture, or else the sample. The arguments must outlive it.
std::unique_ptr<FrameSource> make_frame_source(Renderer& renderer, const Look& look,
                                               const Assets& assets);

/// What that source will give on a GPU with this texture limit. Needs no GL.
SourceFacts source_facts(const Look& look, const Footage& footage, int largest_side);

}  // namespace afterglow
