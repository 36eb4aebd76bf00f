// A user's picture as frames in time: a still, an animation, a video or the camera.
#pragma once

#include <functional>

#include "core/motion.hpp"
#include "sheet/sheet.hpp"
#include "work/future.hpp"

namespace afterglow {

/// What a video's sound can be read from. Each platform has its own, and only it looks inside.
struct Soundtrack;
using SharedSoundtrack = std::shared_ptr<const Soundtrack>;

/// Copies share one decoder, which lasts as long as any of them. For one thread at a time.
class Footage {
public:
    /// Calls `reply` once, on the thread that asks. It is quick when frames are asked for in order.
    using Reply = std::function<void(Result<Image>)>;
    using Decoder = std::function<void(int index, Reply reply)>;

    Footage() = default;
    Footage(Picture still) : first_(std::move(still)) {}
    Footage(Picture first, Motion motion, Decoder decoder, SharedSoundtrack soundtrack = {});

    /// Whether they are copies of each other.
    bool operator==(const Footage&) const = default;
    explicit operator bool() const { return first_.image != nullptr; }
    /// Of the whole, whatever part plays.
    [[nodiscard]] const Picture& first() const { return first_; }
    [[nodiscard]] const Motion& motion() const;
    /// Null if it is silent.
    [[nodiscard]] const SharedSoundtrack& soundtrack() const { return soundtrack_; }
    /// Those of the whole.
    [[nodiscard]] std::span<const Tag> tags() const;

    /// Only that animation of the whole, in any letter case; an empty name is all of it.
    [[nodiscard]] Result<Footage> tagged(std::string_view name) const;
    /// Only its frames in that range, whose ends move to the nearest frame's. A still is as it is.
    [[nodiscard]] Result<Footage> cut(TimeRange range) const;
    /// Its frames as a sprite's cycle.
    [[nodiscard]] Footage cycled() const;

    /// A still, cut into frames. It shows as the whole sheet until it is tagged() or played().
    [[nodiscard]] Footage sliced(SharedSheet sheet) const;
    /// Null if it is none.
    [[nodiscard]] const SharedSheet& sheet() const { return sheet_; }
    [[nodiscard]] bool is_whole_sheet() const { return sheet_ && !part_; }
    /// A whole sheet's frames, one after another. Anything else is as it is.
    [[nodiscard]] Footage played() const;
    /// Which of the whole's frames each of this part's is. Empty for the whole.
    [[nodiscard]] std::span<const int> frames_in_use() const {
        return part_ ? part_->frames : std::span<const int>();
    }
    /// Of the frames that a look is given.
    [[nodiscard]] Size size() const { return sheet_ ? sheet_->frame_size() : first_.image->size(); }

    [[nodiscard]] FuturePicture frame_at(double time) const;

    /// Starts on the frame that follows the one at `time`.
    void read_ahead(double time) const;

    /// Makes a camera look again, whatever it has given for a time before.
    void forget_frames() const;

private:
    struct Reel;
    struct Part {
        Motion motion;
        /// Which of the whole's frames each is.
        std::vector<int> frames;
    };

    [[nodiscard]] Footage part(const Tag& tag) const;
    [[nodiscard]] Footage with(Part part) const;
    [[nodiscard]] int index_of(int place) const { return part_ ? part_->frames[place] : place; }
    [[nodiscard]] FuturePicture frame(int place) const;

    Picture first_;
    std::shared_ptr<Reel> reel_;
    SharedSoundtrack soundtrack_;
    SharedSheet sheet_;
    /// Null if all of it plays.
    std::shared_ptr<const Part> part_;
};

}  // namespace afterglow
