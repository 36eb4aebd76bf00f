// Keeps the session's linked picture up to date while the user wants it to travel.
#pragma once

#include "app/session.hpp"
#include "render/job.hpp"

namespace afterglow {

/// Changes with the picture, and with the effects that decide what stands for it.
uint64_t packing_signature(const Session& session);

/// The look that shows a reader the same pixels from `picture`.
Look with_picture(Look look, const LinkedPicture& picture);

/// Tries the whole picture, then the grid of a leading `pixelate`, then that grid after each
/// further effect, since a palette leaves far less to store.
class PicturePacker {
public:
    explicit PicturePacker(Renderer& renderer) : job_(renderer) {}

    void update(Session& session);

    [[nodiscard]] static bool busy(const Session& session) {
        return session.linked_picture.wanted &&
               session.linked_picture.signature != packing_signature(session);
    }

private:
    void encode(Session& session, Image image);
    /// Keeps the file if it fits, or else starts the next try.
    void judge(Session& session, const Bytes& file);

    Job job_;
    uint64_t signature_ = 0;  ///< of what is being packed, or 0
    size_t head_ = 0;         ///< how many of the stack's effects this try goes through
    /// Null while the job renders, and empty while the worker encodes.
    std::shared_ptr<std::optional<Bytes>> file_;
};

}  // namespace afterglow
