#include "app/preview.hpp"

#include "image/resample.hpp"

namespace afterglow {
namespace {

bool in_motion(const Session& session) {
    return session.playback.playing() && session.anything_moves();
}

}  // namespace

Preview::Request Preview::request_of(const Session& session) {
    const Assets& assets = session.assets;
    return {session.editor.revision(), (assets.first_frame ? assets.first_frame : assets.source).id,
            assets.files.size(), assets.source.id, session.playback.time()};
}

bool Preview::settled(const Session& session) const {
    const Request wanted = request_of(session);
    return !session.loading() &&
           (session.playback.playing() || failed_ ? finished_.same_work(wanted)
                                                  : finished_ == wanted);
}

bool Preview::wants_update(const Session& session) const {
    return wants_frame(session) || owes_census(session);
}

bool Preview::owes_census(const Session& session) const {
    return !failed_ && !session.loading() && !session.editor.in_gesture() && frame() &&
           !in_motion(session) && finished_ == request_of(session) && counted_ != finished_;
}

bool Preview::wants_frame(const Session& session) const {
    if (job_.running() || session.loading()) return false;
    return !settled(session) || (!failed_ && in_motion(session));
}

void Preview::forget_results() {
    job_.forget_results();
    started_.time = -1;
}

void Preview::update(Session& session, double now) {
    if (session.loading()) return;
    // Reading a frame back waits for the GPU, so it is done only once that frame has been shown.
    if (owes_census(session)) take_census(session);
    const bool edited = !started_.same_work(request_of(session));
    // During a drag the frame in hand is finished first, or a slow stack would never show one.
    const bool starts = job_.running() ? edited && !session.editor.in_gesture()
                                       : edited || (!failed_ && started_ != request_of(session));
    if (starts) {
        if (edited) keep_within_limits(session);
        started_ = request_of(session);
        job_.start(session.editor.look(), session.assets, started_.time);
    }
    if (job_.running()) {
        const Result<bool> done = job_.advance();
        if (done && !*done) return;
        finished_ = started_;
        failed_ = !done;
        if (failed_) return recover(session, done.error());
        counter_.count(now);
    }
    if (!wants_frame(session) && !session.editor.in_gesture()) counter_.rest();
}

Size Preview::source_size(const Session& session) {
    const Look& look = session.editor.look();
    return look.scene ? look.size : (**renderer_.tables().source(session.assets))->image->size();
}

void Preview::keep_within_limits(Session& session) {
    const int side = renderer_.options().largest_side;
    const auto lowered = [&](const auto&... what) {
        session.notices.push_back({concat(what..., ", the largest that fits here")});
    };
    if (const Picture& source = session.assets.source;
        source && largest_scale(source.image->size(), side) < 1) {
        const Size size = fit_within(source.image->size(), {side, side});
        const bool came_in_link = session.picture_came_in_link;
        session.set_picture(reduce(*source.image, size), session.picture_name);
        session.picture_came_in_link = came_in_link;
        lowered("The picture was reduced to ", format_size(size));
    }
    Look look = session.editor.look();
    if (look.scene && largest_scale(look.size, side) < 1) {
        look.size = fit_within(look.size, {side, side});
        lowered("The scene's size was lowered to ", format_size(look.size));
        session.editor.amend(look);
    }
    if (const auto scale = std::exchange(look.scale, 1)) {
        const auto plan =
            make_plan(look, source_size(session), session.playback.time(), renderer_.options());
        if (!plan || *scale <= largest_scale(plan->grid, side)) return;
        look.scale = largest_scale(plan->grid, side);
        lowered("The scale was lowered from ", *scale, " to ", *look.scale);
        session.editor.amend(look);
    }
}

void Preview::recover(Session& session, const Error& error) {
    const auto culprit = job_.culprit();
    if (!culprit || started_.revision != session.editor.revision()) {
        session.notices.push_back({concat("This look cannot be drawn: ", error.message)});
        return;
    }
    Look look = session.editor.look();
    Layer& effect = look.effects[*culprit];
    effect.off = true;
    session.notices.push_back({concat(effect.definition->title, " was bypassed: ", error.message)});
    session.editor.amend(std::move(look));
}

void Preview::take_census(Session& session) {
    counted_ = finished_;
    census_ = std::make_shared<std::optional<Census>>();
    Parcel parcel{{format_palette(frame()->palette)}, frame()->result.read()};
    session.worker.post({TaskKind::census, std::move(parcel)},
                        [census = census_](const Result<Parcel>& reply) {
                            if (!reply) return;
                            *census = {std::stoi(reply->words[0]), reply->words[1] == "1"};
                        });
}

}  // namespace afterglow
