#include "work/footage.hpp"

#include <algorithm>
#include <cmath>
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

Footage::Footage(Picture first, Motion motion, Decoder decoder, SharedSoundtrack soundtrack)
    : first_(std::move(first)),
      reel_(std::make_shared<Reel>(Reel{std::move(motion), std::move(decoder)})),
      soundtrack_(std::move(soundtrack)) {}

const Motion& Footage::motion() const {
    static const Motion still;
    return part_ ? part_->motion : reel_ && !sheet_ ? reel_->motion : still;
}

std::span<const Tag> Footage::tags() const {
    return reel_ ? reel_->motion.tags : std::span<const Tag>();
}

Result<Footage> Footage::tagged(std::string_view name) const {
    if (name.empty()) {
        Footage whole = *this;
        whole.part_.reset();
        return whole;
    }

    auto tag = std::ranges::find(tags(), name, &Tag::name);
    if (tag == tags().end())
        tag = std::ranges::find(tags(), lowercase(name),
                                [](const Tag& other) { return lowercase(other.name); });
    if (tag == tags().end()) {
        std::vector<std::string> names(tags().size());
        std::ranges::transform(tags(), names.begin(),
                               [](const Tag& other) { return quote(other.name); });
        return fail(
            "there is no tag ", quote(name),
            names.empty() ? "; it has none, so leave that out" : "; use " + join(names, ", "));
    }
    return part(*tag);
}

Footage Footage::part(const Tag& tag) const {
    const std::vector<int64_t>& ends = reel_->motion.ends_ms;
    Motion motion{
        .plays = tag.plays, .tags = {tag}, .cycles = true, .untimed = reel_->motion.untimed};
    for (const int index : tag.frames)
        motion.ends_ms.push_back(motion.length_ms() + ends[index] -
                                 (index > 0 ? ends[index - 1] : 0));
    return with({std::move(motion), tag.frames});
}

Footage Footage::with(Part part) const {
    Footage footage = *this;
    footage.part_ = std::make_shared<Part>(std::move(part));
    return footage;
}

Result<Footage> Footage::cut(TimeRange range) const {
    const Motion& whole = motion();
    if (whole.ends_ms.empty() || range == TimeRange{}) return *this;
    const double start = range.start.value_or(0);
    const double end = std::min(range.end.value_or(INFINITY), whole.length_ms() / 1000.0);
    if (start >= end)
        return fail("the start, ", start, " s, is not before the end, ", end, " s; start earlier");

    const auto start_of = [&](int frame) { return frame > 0 ? whole.ends_ms[frame - 1] : 0; };
    const int count = static_cast<int>(whole.ends_ms.size());
    const auto nearest_start = [&](double time) {
        const double ms = 1000 * time;
        const int frame = std::min<int>(
            std::ranges::upper_bound(whole.ends_ms, ms) - whole.ends_ms.begin(), count - 1);
        return ms - start_of(frame) <= whole.ends_ms[frame] - ms ? frame : frame + 1;
    };
    int first = nearest_start(start);
    int past = nearest_start(end);
    if (first == past) {
        first = whole.frame_at(std::floor(500 * (start + end)) / 1000);
        past = first + 1;
    }
    if (past - first == count) return *this;

    Part kept{whole};
    kept.motion.ends_ms.clear();
    kept.motion.start_ms = start_of(first);
    if (!whole.cycles) kept.motion.tags.clear();
    for (int place = first; place < past; ++place) {
        kept.frames.push_back(index_of(place));
        kept.motion.ends_ms.push_back(whole.ends_ms[place] - start_of(first));
    }
    return with(std::move(kept));
}

Footage Footage::cycled() const {
    Part cycle{motion(), std::vector<int>(motion().ends_ms.size())};
    for (int place = 0; int& frame : cycle.frames) frame = index_of(place++);
    cycle.motion.cycles = true;
    cycle.motion.tags = {Tag{}};
    return with(std::move(cycle));
}

Footage Footage::sliced(SharedSheet sheet) const {
    std::vector<int> delays(sheet->frames.size());
    std::ranges::transform(sheet->frames, delays.begin(), &SheetFrame::duration_ms);
    Motion motion = motion_of(delays);
    motion.tags = sheet->tags;
    motion.untimed = sheet->untimed;
    const Picture whole = sheet->size == first_.image->size()
                              ? first_
                              : make_picture(filled_out(*first_.image, sheet->size));
    Footage footage(
        whole, std::move(motion),
        [picture = whole.image, sheet, size = sheet->frame_size()](int index, const Reply& reply) {
            Image frame(size, Color{0, 0, 0, 0});
            unpack_frame(*picture, sheet->frames[index], frame, 0, 0);
            reply(std::move(frame));
        });
    footage.sheet_ = std::move(sheet);
    return footage;
}

Footage Footage::played() const {
    if (!is_whole_sheet()) return *this;
    // A grid's first tag is all of it, less the blank cells at its end.
    if (!sheet_->json) return part(sheet_->tags[0]);
    return part(
        make_tag("", 0, static_cast<int>(sheet_->frames.size()) - 1, Direction::forward, 0));
}

FuturePicture Footage::frame_at(double time) const { return frame(motion().frame_at(time)); }

void Footage::read_ahead(double time) const {
    const int next = motion().frame_at(time) + 1;
    if (next < std::ssize(motion().ends_ms)) std::ignore = frame(next);
}

void Footage::forget_frames() const {
    if (reel_) reel_->frames.clear();
}

FuturePicture Footage::frame(int place) const {
    const int index = index_of(place);
    if (!reel_ || is_whole_sheet() || (index == 0 && !sheet_ && !motion().live))
        return ready_future(first_);
    std::erase_if(reel_->frames, [](const auto& entry) { return entry.second.expired(); });
    if (const auto known = reel_->frames.find(index); known != reel_->frames.end())
        return known->second.lock();

    constexpr size_t most_recent = 3;
    FuturePicture future = pending<Picture>();
    reel_->frames[index] = future;
    reel_->recent.push_back(future);
    if (reel_->recent.size() > most_recent) reel_->recent.pop_front();
    const uint64_t id = Signature().add(first_.id).add(index).value();
    reel_->decoder(index, filler(future, [id, by_content = motion().live || sheet_](Image&& image) {
                       Picture picture = make_picture(std::move(image));
                       if (!by_content) picture.id = id;
                       return picture;
                   }));
    return future;
}

}  // namespace afterglow
