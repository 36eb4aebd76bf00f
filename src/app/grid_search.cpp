#include "app/grid_search.hpp"

namespace afterglow {

void GridSearch::follow(const Picture& picture, Worker& worker) {
    if (std::exchange(picture_, picture.id) == picture.id) return;
    found_.reset();
    reply_ = picture ? pending<Parcel>() : nullptr;
    if (!picture) return;
    worker.post({TaskKind::find_grid, {.image = *picture.image}},
                filler(reply_, [](Parcel&& parcel) { return std::move(parcel); }));
}

bool GridSearch::collect(std::vector<std::string>& faults) {
    if (!reply_ || !*reply_) return false;
    const Result<Parcel> reply = **std::exchange(reply_, nullptr);
    if (reply) {
        found_ = parse_art_grid(reply->words[0]);
    } else {
        faults.push_back(concat("The picture's grid was not looked for: ", reply.error().message));
    }
    return true;
}

}  // namespace afterglow
