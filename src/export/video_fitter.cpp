#include "export/video_fitter.hpp"

#include <algorithm>
#include <cmath>

#include "export/byte_count.hpp"

namespace afterglow {
namespace {

/// The share of the budget to ask for, which leaves room for the container and for a near miss.
constexpr double aim = 0.93;
/// Below this, fewer pixels look better than coarser ones.
constexpr double least_bits_a_pixel = 0.025;
constexpr double least_bitrate = 2000;
constexpr int most_tries = 7;

}  // namespace

Result<VideoTry> VideoFitter::next(int64_t bytes) {
    const double seconds = file_.length_ms / 1000.0;
    const double allowed = 8.0 * static_cast<double>(*file_.most_bytes) / seconds;
    double bitrate = last_.bitrate;
    double share = 1;  // of the pixels
    if (tries_++ == 0) {
        last_ = {file_.size, 0,
                 file_.sound_start ? static_cast<int>(std::clamp(allowed / 6, 24e3, 128e3)) : 0};
        bitrate = aim * allowed - last_.sound_bitrate;
        share = bitrate / (least_bits_a_pixel * file_.rate * file_.size.area());
    } else {
        const double taken = 8.0 * static_cast<double>(bytes) / seconds;
        const double ratio =
            (allowed - last_.sound_bitrate) / std::max(taken - last_.sound_bitrate, 1.0);
        // An encoder that is far over its bitrate can do no worse at this size.
        share = ratio < 0.75 && tries_ > 2 ? ratio : 1;
        bitrate *= aim * ratio;
    }
    if (bitrate < least_bitrate || tries_ > most_tries) {
        return fail("it cannot be made as small as ", format_byte_count(*file_.most_bytes),
                    "; allow more, or make it shorter", file_.sound_start ? " or silent" : "");
    }
    if (share < 1 && file_.shrink != Shrink::frames) {
        const auto side = [&](int length) {
            return 2 * std::max(static_cast<int>(length * std::sqrt(share) / 2), 8);
        };
        last_.size = {side(last_.size.width), side(last_.size.height)};
    }
    last_.bitrate = static_cast<int>(bitrate);
    return last_;
}

std::string VideoFitter::remark(int64_t bytes) const {
    if (tries_ == 0) return "";
    const std::string smaller = describe_cut({last_.size}, {file_.size});
    return concat("to fit in ", format_byte_count(*file_.most_bytes), " it has a lower quality",
                  file_.sound_start ? " of picture and sound" : "", smaller.empty() ? "" : ", and ",
                  smaller, "; it takes ", format_byte_count(bytes));
}

}  // namespace afterglow
