#include "app/picture_packer.hpp"

#include "core/hash.hpp"
#include "effect/asset_name.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"

namespace afterglow {
namespace {

/// Beyond this, not even flat pixel art is worth a try.
constexpr int64_t most_pixels = 1 << 21;

}  // namespace

uint64_t packing_signature(const Session& session) {
    const Layer* grid = grid_effect(session.editor.look());
    return Signature().add(session.assets.source.id).add(grid ? format_spec(*grid) : "").value();
}

void PicturePacker::update(Session& session) {
    if (!busy(session) || session.editor.in_gesture()) return;
    if (signature_ != packing_signature(session) || !file_) {
        signature_ = packing_signature(session);
        const Picture& source = session.assets.source;
        if (!source || session.picture_moves) {
            session.linked_picture = {};
            return;
        }
        encode(session, source.image->size().area() <= most_pixels ? *source.image : Image(), {});
    }
    while (file_ && *file_) {
        const Bytes file = std::move(**std::exchange(file_, nullptr));
        Look look = fit_to_link(session.editor.look());
        look.picture = inline_asset_name(file);
        look.picture_size = size_;
        const bool fits = !file.empty() && format_link(look).size() <= limits::link_bytes;
        if (!fits && !size_ && grid_effect(look)) {
            try_grid(session);
        } else {
            session.linked_picture = {true, signature_, fits ? look.picture : "",
                                      fits ? size_ : std::nullopt};
        }
    }
}

void PicturePacker::try_grid(Session& session) {
    const Look coarse{.effects = {*grid_effect(session.editor.look())}, .scale = 1};
    Image grid = render_image(job_, coarse, session.assets, 0).value_or(Image());
    encode(session, grid.size().area() <= most_pixels ? std::move(grid) : Image(),
           session.assets.source.image->size());
}

/// An empty image, or a failure, gives an empty file.
void PicturePacker::encode(Session& session, Image image, std::optional<Size> size) {
    size_ = size;
    file_ = std::make_shared<std::optional<Bytes>>();
    if (image.empty()) {
        file_->emplace();
        return;
    }
    session.worker.post({TaskKind::encode_png, {{"", ""}, std::move(image)}},
                        [file = file_](Result<Parcel> reply) {
                            *file = reply ? std::move(reply->bytes) : Bytes();
                        });
}

}  // namespace afterglow
