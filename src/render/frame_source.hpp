// What a stack is applied to, asked for its frame at a time: a scene, or the user's footage.
#pragma once

#include "export/export_plan.hpp"
#include "fit/fit.hpp"
#include "render/surface.hpp"
#include "render/wait.hpp"

namespace afterglow {

class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// Leaves `into` as it is if it already holds that frame.
    virtual Result<bool> frame_at(double time, Surface& into, Wait& wait) = 0;

    /// How many passes it has had to draw.
    [[nodiscard]] virtual int passes_drawn() const { return 0; }
};

/// The look's scene, or else the user's picture, or else the sample. The arguments must outlive it.
std::unique_ptr<FrameSource> make_frame_source(Renderer& renderer, const Look& look,
                                               const Assets& assets);

/// What that source will give. Needs no GL.
SourceFacts source_facts(const Fitted& fitted);

}  // namespace afterglow
