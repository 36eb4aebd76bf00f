#include "app/drawing/preview.hpp"

namespace afterglow {
namespace {

bool in_motion(const Session& session) {
    return session.playback.playing() && session.anything_moves();
}

}  // namespace

Preview::Request Preview::request_of(const Session& session) {
    const bool busy = session.editor.in_gesture() || in_motion(session);
    return {session.revision(), session.playback.time(), busy && draft_of(session.look())};
}

bool Preview::settled(const Session& session) const {
    const Request wanted = request_of(session);
    return !session.loading() && !session.measuring() &&
           (session.playback.playing() || failed_ ? finished_.revision == wanted.revision
                                                  : finished_ == wanted);
}

bool Preview::wants_update(const Session& session) const {
    return wants_frame(session) || owes_census(session);
}

bool Preview::owes_census(const Session& session) const {
    return !failed_ && !session.loading() && !session.measuring() && !session.editor.in_gesture() &&
           frame() && !in_motion(session) && finished_ == request_of(session) &&
           counted_ != finished_;
}

bool Preview::wants_frame(const Session& session) const {
    if (job_.running() || session.loading() || session.measuring()) return false;
    return !settled(session) || (!failed_ && in_motion(session));
}

void Preview::forget_results() {
    job_.forget_results();
    started_.time = -1;
}

void Preview::update(Session& session, double now) {
    // The last document's camera or decoder must not stay open while the next one is awaited.
    if (session.loading() || !measure(session)) {
        if (started_.revision != session.revision()) job_.load({}, {});
        return;
    }
    // Reading a frame back waits for the GPU, so it is done only once that frame has been shown.
    if (owes_census(session)) {
        counted_ = finished_;
        census_ = take_census(*frame(), session.assets(), queue_, session.worker);
    }
    const bool edited = started_.revision != session.revision();
    // During a drag the frame in hand is finished first, or a slow stack would never show one.
    const bool starts = job_.running() ? edited && !session.editor.in_gesture()
                                       : edited || (!failed_ && started_ != request_of(session));
    if (starts) {
        started_ = request_of(session);
        if (started_ != counted_) std::tie(counted_, census_) = std::pair(Request{}, nullptr);
        if (edited) job_.load(session.look(), session.assets());
        // Not every driver links in the background, and a drag must not wait for one.
        job_.seek(started_.time, started_.hurried,
                  session.editor.in_gesture() ? Baking::never : Baking::when_repeated);
    }
    if (job_.running()) {
        const Result<bool> done = job_.advance();
        if (done && !*done) return;
        finished_ = started_;
        failed_ = !done;
        if (failed_) return recover(session, done.error());
        counter_.count(now);
        if (in_motion(session) && !session.look().scene)
            session.assets().source.read_ahead(started_.time);
    }
    if (!wants_frame(session) && !session.editor.in_gesture()) counter_.rest();
}

bool Preview::measure(Session& session) {
    while (session.measuring()) {
        const Survey& survey = *session.fitted().survey;
        const Result<bool> done = surveyor_.measure(survey, session.fitter);
        if (done && !*done) {
            // No measurement changes a shader's code, so those may link meanwhile.
            if (std::exchange(foreseen_, session.revision()) != session.revision())
                renderer_.is_linked(
                    make_plan(session.look(), session.source_size(), 0, renderer_.options())
                        .value_or(Plan{}));
            return false;
        }
        if (!done) {
            session.notices.push_back(
                concat("The picture could not be measured: ", done.error().message));
            session.fitter.learn(survey.key, {});
        }
        session.refit();
    }
    return true;
}

void Preview::recover(Session& session, const Error& error) {
    const auto culprit = job_.culprit();
    if (!culprit || started_.revision != session.revision()) {
        session.notices.push_back(concat("This look cannot be drawn: ", error.message));
        return;
    }
    Look look = session.editor.look();
    Layer& effect = look.effects[*culprit];
    effect.off = true;
    session.notices.push_back(concat(effect.definition->title, " was bypassed: ", error.message));
    session.editor.amend(std::move(look));
}

}  // namespace afterglow
