// What a stack is applied to, asked for its frame at a time: a scene, or the user's footage.
#pragma once

#include "export/export_plan.hpp"
#include "fit/fit.hpp"
#include "render/surface.hpp"
#include "work/wait.hpp"

namespace afterglow {

/// The look's scene, or else the user's picture, or else the sample. It leaves `into` as it is if
/// that holds the frame already, and adds to `passes` those that it draws.
Result<bool> source_frame(Renderer& renderer, const Look& look, const Assets& assets, double time,
                          Surface& into, Wait& wait, int& passes);

/// What that source will give. Needs no GL.
SourceFacts source_facts(const Fitted& fitted);

}  // namespace afterglow
