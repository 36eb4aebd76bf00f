#include "app/picture_packer.hpp"

#include "core/hash.hpp"
#include "effect/asset_name.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"

namespace afterglow {
namespace {

/// No larger copy would fit.
constexpr Size reduction_bounds{1280, 1280};

uint64_t signature_of(const Session& session, bool whole_stack) {
    const Look& look = session.editor.look();
    const Layer* grid = grid_effect(look);
    Signature signature;
    signature.add(session.assets().source.first().id).add(grid ? format_spec(*grid) : "");
    if (whole_stack) {
        signature.add(look.seed).add(session.assets().files.size());
        for (const Layer& effect : look.effects)
            signature.add(effect.definition->hash).add(format_spec(effect));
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

bool fits(const Session& session, const PackedPicture& packed) {
    return !packed.name.empty() &&
           room_in_link(with_picture(fit_to_link(session.editor.look()), packed)) >= 0;
}

/// A picture that came in a link is passed on unchanged for as long as it suits the look.
std::optional<PackedPicture> as_it_came(const Session& session) {
    const Source& source = session.source();
    if (!source.came_in_link()) return {};
    const Look came = parse_link(source.file, session.catalogue).value_or(ParsedLink{}).look;
    PackedPicture packed{
        .name = came.picture, .size = came.picture_size, .stretch = came.picture_stretch};
    const bool suits = picture_link(with_picture(session.editor.look(), packed)) == source.file;
    return suits && fits(session, packed) ? std::optional(packed) : std::nullopt;
}

}  // namespace

bool is_packed(const Session& session) {
    const PackedPicture& packed = session.sharing.packed;
    return !session.loading() && packed.signature == signature_of(session, packed.follows_stack) &&
           (packed.name.empty() || fits(session, packed));
}

std::string why_picture_stays(const Session& session) {
    if (!session.sharing.wanted || !is_packed(session) || !session.sharing.packed.name.empty())
        return {};
    if (!session.assets().source) return "There is no picture of yours to include.";
    if (session.assets().source.motion().live)
        return "The camera's picture does not travel; save a PNG, and send that.";
    return "The look leaves no room in the link for your picture; remove a custom palette or a "
           "file.";
}

void PicturePacker::update(Session& session) {
    if (!busy(session) || session.loading() || session.editor.in_gesture()) return;
    if (signature_ != signature_of(session, true)) begin(session);
    while (busy(session)) {
        if (!file_) {
            const Result<bool> done = job_.advance();
            if (done && !*done) return;
            const bool usable =
                done && job_.frame().result.size().area() <= limits::linked_source_pixels;
            encode(session, usable ? job_.frame().result.read() : Image());
        }
        if (!*file_) return;
        judge(session, (*std::exchange(file_, nullptr))->value_or(Bytes()));
    }
}

void PicturePacker::begin(Session& session) {
    signature_ = signature_of(session, true);
    head_ = 0;
    reducing_ = false;
    const Footage& source = session.assets().source;
    if (!source || source.motion().live) return keep(session, {});
    if (const auto packed = as_it_came(session)) return keep(session, *packed);
    const Image& image = *source.first().image;
    encode(session, image.size().area() <= limits::linked_source_pixels ? image : Image());
}

void PicturePacker::judge(Session& session, const Bytes& file) {
    Look look = session.look();
    const Picture& source = session.assets().source.first();
    PackedPicture packed{.name = file.empty() ? "" : inline_asset_name(file)};
    if (reducing_) {
        packed.stretch = source.image->size();
        packed.signature = source.id;
        reduced_ = packed;
        // With another stack, an exact form may fit.
        packed.follows_stack = true;
        return keep(session, fits(session, packed) ? packed : PackedPicture{.follows_stack = true});
    }
    if (head_ > 0) packed.size = source.image->size();
    if (head_ > next_head(look, 0)) packed.applied = head_;
    packed.follows_stack = packed.applied > 0;
    if (fits(session, packed)) return keep(session, std::move(packed));

    head_ = next_head(look, head_);
    if (head_ == 0) return try_reduced(session);
    look.effects.resize(head_);
    job_.start(
        {{.effects = std::move(look.effects), .scale = 1, .seed = look.seed}, session.assets()});
}

void PicturePacker::try_reduced(Session& session) {
    const Picture& source = session.assets().source.first();
    if (reduced_.signature == source.id && fits(session, reduced_)) {
        PackedPicture packed = reduced_;
        packed.follows_stack = true;
        return keep(session, std::move(packed));
    }
    reducing_ = true;
    job_.start({.assets = {source},
                .framing = {.reduced = fit_within(source.image->size(), reduction_bounds)}});
}

void PicturePacker::keep(Session& session, PackedPicture packed) {
    packed.signature = signature_of(session, packed.follows_stack);
    session.sharing.packed = std::move(packed);
    signature_ = 0;
}

/// An empty image, or a failure, gives an empty file.
void PicturePacker::encode(Session& session, Image image) {
    file_ = arrived(Bytes());
    if (image.empty()) return;
    // Base64 takes four characters for three bytes. The slack is for later edits.
    constexpr ptrdiff_t slack = 600;
    const ptrdiff_t bytes =
        std::max<ptrdiff_t>(room_in_link(fit_to_link(session.editor.look())) - slack, 0) * 3 / 4;
    file_ = pending<Bytes>();
    session.worker.post(
        {reducing_ ? TaskKind::squeeze : TaskKind::encode_png, {{concat(bytes)}, std::move(image)}},
        filler(file_, [](Parcel&& parcel) { return std::move(parcel.bytes); }));
}

}  // namespace afterglow
