#include "image/movie.hpp"

#include "image/blend.hpp"

namespace afterglow {
namespace {

/// Holds a caller to the size and count that it gave, on which the writers rely, and keeps from
/// them what cannot be seen.
class CheckedWriter final : public MovieWriter {
public:
    CheckedWriter(std::unique_ptr<MovieWriter> writer, const MovieOptions& options, bool counts)
        : writer_(std::move(writer)),
          size_(options.size),
          frames_left_(options.frames),
          counts_(counts) {}

    Result<> add(const Image& frame, int delay_ms) override {
        if (frame.size() != size_)
            return fail("the size changes from ", format_size(size_), " to ",
                        format_size(frame.size()), " between frames");
        if (frames_left_-- == 0) return fail("the movie has more frames than it was started with");
        if (has_hidden(frame)) return writer_->add(without_hidden(frame), delay_ms);
        return writer_->add(frame, delay_ms);
    }

    Result<> finish() override {
        if (counts_ && frames_left_ != 0)
            return fail("the movie has fewer frames than it was started with");
        return writer_->finish();
    }

private:
    std::unique_ptr<MovieWriter> writer_;
    Size size_;
    int frames_left_;
    bool counts_;
};

}  // namespace

Result<std::unique_ptr<MovieWriter>> start_movie(const MovieCodec& codec,
                                                 const MovieOptions& options, ByteSink sink) {
    if (options.frames < 1) return fail("the movie has no frames; make the loop longer");
    RETURN_IF_FAILED(check_size(options.size.width, options.size.height, "each frame would be "));
    TRY(auto writer, codec.start(options, std::move(sink)));
    return std::make_unique<CheckedWriter>(std::move(writer), options, !codec.merges_frames);
}

}  // namespace afterglow
