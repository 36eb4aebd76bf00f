// Keeps the session's packed picture up to date while the user wants it to travel.
#pragma once

#include "app/session.hpp"
#include "render/job.hpp"

namespace afterglow {

/// Whether the session's packed picture was made for its source and its look as they are now.
bool is_packed(const Session& session);

/// Why the picture cannot travel though it is wanted, as a sentence; or empty.
std::string why_picture_stays(const Session& session);

/// Tries first what gives the reader the same pixels: the whole picture, then the grid of a leading
/// `pixelate`, then that grid after each further effect, since a palette leaves far less to store.
/// Failing those, it makes a reduced copy. Of a moving picture it takes the first frame. Where a
/// region may be hiding something, each try starts from the picture as that effect has left it.
class PicturePacker {
public:
    explicit PicturePacker(Renderer& renderer) : job_(renderer) {}

    void update(Session& session);

    [[nodiscard]] static bool busy(const Session& session) {
        return session.sharing.wanted && !is_packed(session);
    }

private:
    void begin(Session& session);
    void encode(Session& session, Image image);
    /// Keeps the file if it fits, or else starts the next try.
    void judge(Session& session, const Bytes& file);
    void try_head(const Session& session, size_t length);
    [[nodiscard]] uint64_t reduction_signature(const Session& session) const;
    void keep_reduced(Session& session);
    void keep(Session& session, PackedPicture packed);

    Job job_;
    uint64_t signature_ = 0;  ///< of what is being packed, or 0
    size_t head_ = 0;         ///< how many of the stack's effects this try goes through
    bool reducing_ = false;
    /// What the first try gave, of which a reduced copy is made.
    Picture base_;
    /// Null while the job renders.
    Future<Bytes> file_;
    /// The last reduced copy, with a signature of what it was made from. It does for any look that
    /// leaves it room.
    PackedPicture reduced_;
};

}  // namespace afterglow
