// Keeps the session's linked picture up to date while the user wants it to travel.
#pragma once

#include "app/session.hpp"
#include "render/job.hpp"

namespace afterglow {

/// Changes with the picture, and with the grid that could stand for it.
uint64_t packing_signature(const Session& session);

/// Tries the whole picture, then the grid of a leading `pixelate`.
class PicturePacker {
public:
    explicit PicturePacker(Renderer& renderer) : job_(renderer) {}

    void update(Session& session);

    [[nodiscard]] static bool busy(const Session& session) {
        return session.linked_picture.wanted &&
               session.linked_picture.signature != packing_signature(session);
    }

private:
    void encode(Session& session, Image image, std::optional<Size> size);
    void try_grid(Session& session);

    Job job_;
    uint64_t signature_ = 0;  ///< of what is being packed
    std::optional<Size> size_;
    std::shared_ptr<std::optional<Bytes>> file_;
};

}  // namespace afterglow
