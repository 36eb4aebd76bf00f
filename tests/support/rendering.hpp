// Rendering in tests, on a real GLES 3 context. Any failure ends the test with its message.
#pragma once

#include <string_view>

#include "look/spec.hpp"
#include "render/surveyor.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"

namespace afterglow {

/// From a link, or from its pairs: "fx=grayscale&scale=2".
Look look_of(std::string_view link);

/// Its decoder answers at once.
Footage footage_of(Motion motion, const std::function<Image(int index)>& frame);

/// The one renderer of this test program, whose context is current.
Renderer& test_renderer(bool fuse = true);

/// With all that it must measure.
Fitted fitted_to(const Look& look, Assets assets, Source source = {});

/// A frame of the fitted look.
Image render(Job& job, const Look& look, Assets assets, double time);

/// The frame at the look's `time`, or at 0. A scene needs no source.
Image render(const Look& look, const Image& source = {}, bool fuse = true);
Image render(std::string_view link, const Image& source = {});

/// What a link makes of one opaque pixel.
Color render(std::string_view link, Color color);

}  // namespace afterglow
