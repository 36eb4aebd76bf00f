// The frames of an animated GIF, WebP or PNG, or of an Aseprite file.
#pragma once

#include <memory>
#include <vector>

#include "core/motion.hpp"
#include "image/decode.hpp"

namespace afterglow {

/// Holds the file and a canvas or two, however many frames there are.
class Animation {
public:
    /// Messages are as decode()'s. A still picture opens as one frame.
    static Result<Animation> open(Bytes file, DecodeOptions options = {});

    Animation(Animation&&) noexcept;
    Animation& operator=(Animation&&) noexcept;
    ~Animation();

    [[nodiscard]] Size size() const;

    /// How long each frame shows, in milliseconds. As in browsers, 10 or less counts as 100, except
    /// in Aseprite.
    [[nodiscard]] const std::vector<int>& delays() const;

    /// The same delays, with how often it plays and its tags.
    [[nodiscard]] Motion motion() const;

    /// A whole frame, composed as browsers do. Quick when frames are asked for in order; going
    /// back may start again from the first.
    Result<Image> frame(int index);

private:
    struct State;
    explicit Animation(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace afterglow
