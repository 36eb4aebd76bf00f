#include "app/picture_packer.hpp"

#include <span>

#include "core/hash.hpp"
#include "effect/asset_name.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"

namespace afterglow {
namespace {

/// Beyond this, not even flat pixel art is worth a try.
constexpr int64_t most_pixels = 1 << 21;

uint64_t signature_of(const Session& session, bool whole_stack) {
    const Look& look = session.editor.look();
    const Layer* grid = grid_effect(look);
    Signature signature;
    signature.add(session.assets.source.id).add(grid ? format_spec(*grid) : "");
    if (whole_stack) {
        signature.add(look.seed).add(session.assets.files.size());
        for (const Layer& effect : look.effects) signature.add(format_spec(effect));
    }
    return signature.value();
}

/// The length of the next head of the stack, after one of `length` effects, whose result is a still
/// picture on the grid of the leading `pixelate`. 0 if there is none.
size_t next_head(const Look& look, size_t length) {
    if (!grid_effect(look)) return 0;
    for (size_t i = length; i < look.effects.size(); ++i) {
        const Layer& effect = look.effects[i];
        if (effect.off) continue;
        const bool keeps_grid = !effect.definition->grid && effect.definition->screen_pitch == 0;
        return length == 0 || (keeps_grid && !moves({.effects = {effect}})) ? i + 1 : 0;
    }
    return 0;
}

}  // namespace

uint64_t packing_signature(const Session& session) {
    return signature_of(session, session.linked_picture.follows_stack);
}

Look with_picture(Look look, const LinkedPicture& picture) {
    look.picture = picture.name;
    look.picture_size = picture.size;
    const Layer* grid = grid_effect(look);
    for (Layer& effect : std::span(look.effects).first(picture.applied)) {
        if (&effect != grid) effect.off = true;
    }
    return look;
}

void PicturePacker::update(Session& session) {
    if (!busy(session) || session.editor.in_gesture()) return;
    if (signature_ != signature_of(session, true)) {
        signature_ = signature_of(session, true);
        const Picture& source = session.assets.source;
        if (!source || session.picture_moves) {
            session.linked_picture = {};
            signature_ = 0;
            return;
        }
        head_ = 0;
        encode(session, source.image->size().area() <= most_pixels ? *source.image : Image());
    }
    while (busy(session)) {
        if (!file_) {
            const Result<bool> done = job_.advance();
            if (done && !*done) return;
            const bool usable = done && job_.frame().result.size().area() <= most_pixels;
            encode(session, usable ? job_.frame().result.read() : Image());
        }
        if (!*file_) return;
        judge(session, **std::exchange(file_, nullptr));
    }
}

void PicturePacker::judge(Session& session, const Bytes& file) {
    Look look = session.editor.look();
    LinkedPicture packed{.wanted = true, .name = inline_asset_name(file)};
    if (head_ > 0) packed.size = session.assets.source.image->size();
    if (head_ > next_head(look, 0)) packed.applied = head_;
    packed.follows_stack = packed.applied > 0;

    if (file.empty() ||
        format_link(with_picture(fit_to_link(look), packed)).size() > limits::link_bytes) {
        head_ = next_head(look, head_);
        if (head_ > 0) {
            look.effects.resize(head_);
            job_.start({.effects = std::move(look.effects), .scale = 1, .seed = look.seed},
                       session.assets, 0);
            return;
        }
        packed = {.wanted = true, .follows_stack = grid_effect(look) != nullptr};
    }
    packed.signature = signature_of(session, packed.follows_stack);
    session.linked_picture = std::move(packed);
    signature_ = 0;
}

/// An empty image, or a failure, gives an empty file.
void PicturePacker::encode(Session& session, Image image) {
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
