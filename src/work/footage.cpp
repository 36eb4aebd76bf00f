#include "work/footage.hpp"

#include <deque>
#include <map>

#include "core/hash.hpp"

namespace afterglow {

struct Footage::Reel {
    Motion motion;
    Decoder decoder;
    /// Every frame that anyone still holds, and a hold on the last few.
    std::map<int, FuturePicture::weak_type> frames;
    std::deque<FuturePicture> recent;
};

Footage::Footage(Picture first, Motion motion, Decoder decoder)
    : first_(std::move(first)),
      reel_(std::make_shared<Reel>(Reel{std::move(motion), std::move(decoder)})) {}

const Motion& Footage::motion() const {
    static const Motion still;
    return reel_ ? reel_->motion : still;
}

FuturePicture Footage::frame_at(double time) const { return frame(motion().frame_at(time)); }

void Footage::read_ahead(double time) const {
    const int next = motion().frame_at(time) + 1;
    if (next < std::ssize(motion().ends_ms)) std::ignore = frame(next);
}

void Footage::forget_frames() const {
    if (reel_) reel_->frames.clear();
}

FuturePicture Footage::frame(int index) const {
    if (!reel_ || (index == 0 && !motion().live)) return arrived(first_);
    std::erase_if(reel_->frames, [](const auto& entry) { return entry.second.expired(); });
    if (const auto known = reel_->frames.find(index); known != reel_->frames.end())
        return known->second.lock();

    constexpr size_t most_recent = 3;
    FuturePicture future = pending<Picture>();
    reel_->frames[index] = future;
    reel_->recent.push_back(future);
    if (reel_->recent.size() > most_recent) reel_->recent.pop_front();
    const uint64_t id = Signature().add(first_.id).add(index).value();
    reel_->decoder(index, filler(future, [id, live = motion().live](Image&& image) {
                       Picture picture = make_picture(std::move(image));
                       if (!live) picture.id = id;
                       return picture;
                   }));
    return future;
}

}  // namespace afterglow
