#include "image/animation.hpp"

#include "image/read/canvas.hpp"
#include "image/read/orientation.hpp"
#include "image/read/profile.hpp"

namespace afterglow {

struct Animation::State {
    /// The outline points into this.
    Bytes file;
    Outline outline;
    ProfileConverter profile;
    std::vector<int> delays;
    Canvas canvas;
};

Result<Animation> Animation::open(Bytes file, DecodeOptions options) {
    TRY(Outline outline, read_outline(file, options));
    std::vector<int> delays;
    delays.reserve(outline.patches.size());
    for (const Patch& patch : outline.patches)
        delays.push_back(outline.exact_delays || patch.delay_ms > 10 ? patch.delay_ms : 100);
    ProfileConverter profile(outline.profile);
    return Animation(std::make_unique<State>(
        State{std::move(file), std::move(outline), std::move(profile), std::move(delays), {}}));
}

Animation::Animation(std::unique_ptr<State> state) : state_(std::move(state)) {}
Animation::Animation(Animation&&) noexcept = default;
Animation& Animation::operator=(Animation&&) noexcept = default;
Animation::~Animation() = default;

Size Animation::size() const {
    return upright_size(state_->outline.size, state_->outline.orientation);
}

const std::vector<int>& Animation::delays() const { return state_->delays; }

Motion Animation::motion() const {
    Motion motion = motion_of(delays(), state_->outline.plays);
    motion.tags = state_->outline.tags;
    return motion;
}

Result<Image> Animation::frame(int index) {
    if (index < 0 || index >= std::ssize(delays())) return fail("there is no frame ", index + 1);
    RETURN_IF_FAILED(state_->canvas.seek(state_->outline, index));
    Image image = state_->canvas.image();
    state_->profile.convert(image);
    return turn_upright(std::move(image), state_->outline.orientation);
}

}  // namespace afterglow
