// Rendering frames, with a GL context that is made only once a plan needs one.
#pragma once

#include "platform/egl/headless_context.hpp"
#include "render/job.hpp"
#include "work/perform.hpp"

namespace afterglow {

struct Rendered {
    std::shared_ptr<const Image> image;
    /// The palette that the look leaves it in, or empty.
    Palette palette;
    /// What the source was reduced to, if it was too large for the GPU.
    std::optional<Size> reduced;
};

/// For one thread only, as its context is.
class Studio {
public:
    /// `texture_limit` lowers the GPU's own.
    explicit Studio(int texture_limit);

    /// Makes the context, shaders and tables that a look will need, while its source is decoded.
    void warm_up(const Look& look, Assets assets);

    /// A source that is released, and that nobody else holds, leaves its memory to the result.
    enum class Source { kept, released };
    Result<Rendered> render(const Look& look, Assets assets, double time,
                            Source source = Source::kept);

    /// The last one rendered.
    [[nodiscard]] const Frame& frame() const { return job_->frame(); }

private:
    Result<> provide_gpu();
    [[nodiscard]] Picture fitted(const Picture& picture);

    int texture_limit_;
    InlineWorker worker_;
    std::unique_ptr<HeadlessContext> context_;
    std::optional<Renderer> renderer_;
    std::optional<Job> job_;
    /// Reduced pictures by their originals' ids, for the last frame and for this one.
    std::map<uint64_t, Picture> last_reduced_;
    std::map<uint64_t, Picture> reduced_;
};

}  // namespace afterglow
