#include "app/output/picture_packer.hpp"

#include "core/hash.hpp"
#include "effect/asset_name.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "plan/exact_size.hpp"

namespace afterglow {
namespace {

/// No larger copy would fit.
constexpr Size reduction_bounds{1280, 1280};

/// How many effects the picture must go through before it travels.
size_t hidden_length(const Session& session) {
    return session.sharing.reveals ? 0 : hiding_length(session.look());
}

uint64_t signature_of(const Session& session, bool whole_stack) {
    const Look& look = session.look();
    const Source& source = session.source();
    const Layer* grid = grid_effect(look);
    Signature signature;
    signature.add(session.assets().source.first().id).add(grid ? format_spec(*grid) : "");
    signature.add(source.tag).add(source.cut.start.value_or(0)).add(hidden_length(session));
    if (whole_stack || look.scene) {
        signature.add(format_link(look)).add(session.assets().files.size());
        signature.add(session.sharing.second_pictures.size());
        for (const Layer& effect : look.effects) signature.add(effect.definition->hash);
    }
    return signature.value();
}

bool shows_picture(const Look& look) {
    return !look.scene || std::ranges::any_of(active_layers(look), [](const Layer* layer) {
        return std::ranges::count(layer->tracks, Track{{std::string(opened_picture)}}) > 0;
    });
}

/// A scene shows no more of the picture than the look has cells.
Size largest_copy(const Session& session) {
    const Look& look = session.look();
    const auto plan = make_plan(look, session.source_size(), 0);
    return !look.scene ? Size{limits::side, limits::side} : plan ? plan->grid : look.size;
}

/// The length of the next head of the stack, after one of `length` effects, whose result is a still
/// picture on the grid of the leading `pixelate`. 0 if there is none.
size_t next_head(const Look& look, size_t length) {
    if (!grid_effect(look)) return 0;
    for (size_t i = length; i < look.effects.size(); ++i) {
        const Layer& effect = look.effects[i];
        if (effect.off) continue;
        const bool keeps_grid = !effect.definition->grid && effect.definition->screen_pitch == 0;
        const Look alone{.effects = {effect}};
        return length == 0 || (keeps_grid && !moves(alone) && private_pictures(alone).empty())
                   ? i + 1
                   : 0;
    }
    return 0;
}

bool ends_on_grid(const Look& look, size_t length) {
    size_t head = next_head(look, 0);
    while (head > 0 && head < length) head = next_head(look, head);
    return head > 0 && head == length;
}

bool fits(const Session& session, const PackedPicture& packed) {
    return !packed.name.empty() && room_in_link(with_picture(session.look_to_send(), packed)) >= 0;
}

/// A picture that came in a link is passed on unchanged for as long as it suits the look.
std::optional<PackedPicture> as_it_came(const Session& session) {
    const Source& source = session.source();
    if (!source.came_in_link() || hidden_length(session) > 0) return {};
    const Look came = parse_link(source.file, session.catalogue).value_or(ParsedLink{}).look;
    PackedPicture packed{
        .name = came.picture, .size = came.picture_size, .stretch = came.picture_stretch};
    const bool suits = picture_link(with_picture(session.look(), packed)) == source.file;
    return suits && fits(session, packed) ? std::optional(packed) : std::nullopt;
}

}  // namespace

bool is_packed(const Session& session) {
    const PackedPicture& packed = session.sharing.packed;
    return !session.loading() && !session.measuring() &&
           packed.signature == signature_of(session, packed.follows_stack) &&
           (packed.name.empty() || fits(session, packed));
}

std::string why_picture_stays(const Session& session) {
    if (!session.sharing.wanted || !is_packed(session) || !session.sharing.packed.name.empty())
        return {};
    if (!session.assets().source) return "There is no picture of yours to include.";
    if (session.assets().source.motion().live)
        return "The camera's picture does not travel; save a PNG, and send that.";
    if (!shows_picture(session.look()))
        return "This scene does not show your picture, so it stays here.";
    if (session.look().scene && hidden_length(session) > 0)
        return "A region may be hiding a part of your picture, so it stays here.";
    return "The look leaves no room in the link for your picture; remove a custom palette or a "
           "file.";
}

void PicturePacker::update(Session& session) {
    if (!busy(session) || session.loading() || session.measuring() || session.editor.in_gesture() ||
        session.sharing.packs_second_pictures())
        return;
    if (signature_ != signature_of(session, true)) begin(session);
    while (busy(session)) {
        if (!file_) {
            const Result<bool> done = job_.advance();
            if (done && !*done) return;
            if (!done) return keep(session, {.follows_stack = true});
            const Surface& result = job_.frame().result;
            const Size size = result.size();
            const bool usable = size.area() <= limits::linked_source_pixels &&
                                fit_within(size, largest_copy(session)) == size;
            if (!base_)
                base_ = result.target
                            ? Picture{std::make_shared<Image>(result.read()), result.signature}
                            : result.picture;
            encode(session, usable ? result.read() : Image());
        }
        if (!*file_) return;
        judge(session, (*std::exchange(file_, nullptr))->value_or(Bytes()));
    }
}

void PicturePacker::begin(Session& session) {
    signature_ = signature_of(session, true);
    reducing_ = false;
    file_.reset();
    base_ = {};
    const Footage& source = session.assets().source;
    if (!source || source.motion().live) return keep(session, {});
    if (const auto packed = as_it_came(session)) return keep(session, *packed);
    if (!shows_picture(session.look()) || (session.look().scene && hidden_length(session) > 0))
        return keep(session, {});
    try_head(session, hidden_length(session));
}

void PicturePacker::try_head(const Session& session, size_t length) {
    head_ = length;
    Assets assets = session.assets();
    if (assets.source.sheet())
        assets.source = length > 0 ? assets.source.tagged("").value() : assets.source.first();
    // What has not been agreed to must not travel as a part of the picture either.
    for (const AssetUse& use : private_pictures(session.look())) {
        if (!session.sharing.second_pictures.contains(use.name)) assets.files.erase(use.name);
    }
    job_.start({.look = length > 0 ? stack_above(session.look(), length) : Look{},
                .assets = std::move(assets),
                .framing = {.unenlarged = true}});
}

void PicturePacker::judge(Session& session, const Bytes& file) {
    const Look& look = session.look();
    PackedPicture packed{.name = file.empty() ? "" : inline_asset_name(file)};
    if (reducing_) {
        packed.stretch = base_.image->size();
        packed.signature = reduction_signature(session);
        reduced_ = packed;
        return keep_reduced(session);
    }
    const bool on_grid = ends_on_grid(look, head_);
    if (on_grid) packed.size = session.source_size();
    if (!on_grid || head_ > next_head(look, 0)) packed.applied = head_;
    packed.follows_stack = packed.applied > 0;
    if (fits(session, packed)) return keep(session, std::move(packed));

    if (const size_t next = on_grid || head_ == 0 ? next_head(look, head_) : 0;
        next > 0 && !look.scene)
        return try_head(session, next);
    if (reduced_.signature == reduction_signature(session) && fits(session, reduced_))
        return keep_reduced(session);
    reducing_ = true;
    job_.start({.assets = {base_},
                .framing = {.reduced = fit_within(fit_within(base_.image->size(), reduction_bounds),
                                                  largest_copy(session))}});
}

uint64_t PicturePacker::reduction_signature(const Session& session) const {
    return Signature().add(base_.id).add(format_size(largest_copy(session))).value();
}

void PicturePacker::keep_reduced(Session& session) {
    PackedPicture packed = fits(session, reduced_) ? reduced_ : PackedPicture{};
    if (!packed.name.empty()) packed.applied = hidden_length(session);
    // With another stack, an exact form may fit.
    packed.follows_stack = true;
    keep(session, std::move(packed));
}

void PicturePacker::keep(Session& session, PackedPicture packed) {
    packed.signature = signature_of(session, packed.follows_stack);
    session.sharing.packed = std::move(packed);
    signature_ = 0;
    base_ = {};
}

/// An empty image, or a failure, gives an empty file.
void PicturePacker::encode(Session& session, Image image) {
    file_ = ready_future(Bytes());
    if (image.empty()) return;
    // Base64 takes four characters for three bytes. The slack is for later edits.
    constexpr ptrdiff_t slack = 600;
    const ptrdiff_t bytes =
        std::max<ptrdiff_t>(room_in_link(session.look_to_send()) - slack, 0) * 3 / 4;
    file_ = pending<Bytes>();
    session.worker.post(
        {reducing_ ? TaskKind::squeeze : TaskKind::encode_png, {{concat(bytes)}, std::move(image)}},
        filler(file_, [](Parcel&& parcel) { return std::move(parcel.bytes); }));
}

}  // namespace afterglow
