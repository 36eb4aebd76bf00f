// Writing a GIF or a WebP within a number of bytes.
#pragma once

#include "export/cuts.hpp"
#include "image/frame_store.hpp"

namespace afterglow {

/// It keeps the frames, and at the end encodes them with one cut after another, halving the choice
/// each time, to find the mildest that fits. Its length never changes.
class SizeFitter final : public MovieWriter {
public:
    /// `remark` is given what was given up, if anything was, and must outlive it.
    SizeFitter(const MovieCodec& codec, const MovieOptions& options, Size grid, int64_t budget,
               Shrink shrink, ByteSink sink, std::string& remark);

    Result<> add(const Image& frame, int delay_ms) override;
    Result<> finish() override;

private:
    struct Attempt {
        Cut cut;
        /// Empty if it is over the budget.
        Bytes file;
        /// Its size; or, if it was abandoned, an estimate.
        double bytes = 0;
    };

    [[nodiscard]] Result<Attempt> attempt(const Cut& cut) const;
    [[nodiscard]] Result<Attempt> search() const;
    [[nodiscard]] Result<Attempt> fill_gap(const Attempt& over, Attempt best) const;
    [[nodiscard]] Image resized(const Image& frame, Size size) const;

    Uncut movie_;
    MovieOptions options_;
    double budget_;
    ByteSink sink_;
    std::string& remark_;
    FrameStore frames_;
    std::vector<int> delays_ms_;
};

}  // namespace afterglow
