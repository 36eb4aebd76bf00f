#include "export/size_fitter.hpp"

#include <numeric>

#include "export/byte_count.hpp"
#include "image/colors.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

constexpr size_t room_for_frames = size_t{256} << 20;
/// Enough for a 32-colour palette behind scanlines.
constexpr int most_colors_of_art = 96;
/// The share of the budget below which a file has given up more than it had to.
constexpr double well_used = 0.62;

}  // namespace

SizeFitter::SizeFitter(const MovieCodec& codec, const MovieOptions& options, Size grid,
                       int64_t budget, Shrink shrink, ByteSink sink, std::string& remark)
    : movie_{.codec = &codec, .grid = grid, .is_art = true, .shrink = shrink},
      options_(options),
      budget_(static_cast<double>(budget)),
      sink_(std::move(sink)),
      remark_(remark),
      frames_(options.size, room_for_frames) {}

Result<> SizeFitter::add(const Image& frame, int delay_ms) {
    movie_.is_art = movie_.is_art && has_at_most(most_colors_of_art, frame);
    frames_.add(frame);
    delays_ms_.push_back(delay_ms);
    return {};
}

Result<> SizeFitter::finish() {
    const int count = static_cast<int>(delays_ms_.size());
    movie_.whole = {frames_.size(), count, options_.loss};
    movie_.fps = 1000.0 * count / std::max(std::reduce(delays_ms_.begin(), delays_ms_.end()), 1);
    movie_.is_art = movie_.is_art && frames_.size() == options_.size;

    TRY(const Attempt best, search());
    const std::string given_up = describe_cut(best.cut, {options_.size, count, options_.loss});
    if (!given_up.empty()) {
        remark_ = concat("to fit in ", format_byte_count(static_cast<int64_t>(budget_)), " it has ",
                         given_up, "; it takes ", format_byte_count(std::ssize(best.file)));
    }
    return sink_(best.file);
}

Result<SizeFitter::Attempt> SizeFitter::search() const {
    const std::vector<Cut> cuts = cuts_of(movie_);
    TRY(Attempt over, attempt(cuts[0]));
    if (!over.file.empty()) return over;

    Attempt best;
    for (size_t too_mild = 0, enough = cuts.size(); too_mild + 1 < enough;) {
        const size_t middle = (too_mild + enough) / 2;
        TRY(Attempt tried, attempt(cuts[middle]));
        (tried.file.empty() ? too_mild : enough) = middle;
        (tried.file.empty() ? over : best) = std::move(tried);
    }
    if (!best.file.empty()) return fill_gap(over, std::move(best));
    return fail(
        "it cannot be made as small as ", format_byte_count(static_cast<int64_t>(budget_)),
        ": even at ", format_size(over.cut.size), " pixels",
        over.cut.frames < movie_.whole.frames ? concat(" and ", over.cut.frames, " frames") : "",
        " it takes about ", format_byte_count(static_cast<int64_t>(over.bytes)),
        "; allow more, or make it shorter");
}

/// Between a cut that is too large and the next, which may be much too small.
Result<SizeFitter::Attempt> SizeFitter::fill_gap(const Attempt& over, Attempt best) const {
    constexpr int most_tries = 6;
    constexpr double aim = 0.9;
    double share = 1;
    double bytes = over.bytes;
    for (int tries = 0; tries < most_tries && best.bytes < well_used * budget_; ++tries) {
        share = std::min(share * aim * budget_ / bytes, 0.99);
        TRY(Attempt tried, attempt(thinned(movie_, over.cut, share)));
        bytes = tried.bytes;
        if (!tried.file.empty() && bytes > best.bytes) best = std::move(tried);
    }
    return best;
}

Result<SizeFitter::Attempt> SizeFitter::attempt(const Cut& cut) const {
    Attempt result{cut};
    const auto is_over = [&] { return static_cast<double>(result.file.size()) > budget_; };
    MovieOptions options = options_;
    options.size = cut.size;
    options.frames = cut.frames;
    options.loss = cut.loss;
    TRY(const auto writer, start_movie(*movie_.codec, options, [&](ByteView bytes) -> Result<> {
            result.file.insert(result.file.end(), bytes.begin(), bytes.end());
            if (is_over()) return fail("over the budget");
            return {};
        }));

    const auto first_of = [&](int64_t kept) { return kept * movie_.whole.frames / cut.frames; };
    int64_t seen = 0;
    int added = 0;
    const Result<> written = frames_
                                 .for_each([&](const Image& frame) -> Result<> {
                                     if (seen++ != first_of(added)) return {};
                                     const auto delays = delays_ms_.begin();
                                     const int delay = std::reduce(delays + first_of(added),
                                                                   delays + first_of(added + 1));
                                     ++added;
                                     return writer->add(resized(frame, cut.size), delay);
                                 })
                                 .and_then([&] { return writer->finish(); });

    if (!is_over()) RETURN_IF_FAILED(written);
    result.bytes = static_cast<double>(result.file.size()) * cut.frames / added;
    if (is_over()) result.file = {};
    return result;
}

Image SizeFitter::resized(const Image& frame, Size size) const {
    if (size == frame.size()) return frame;
    return movie_.is_art ? resample_nearest(frame, size) : reduce_by_area(frame, size);
}

}  // namespace afterglow
