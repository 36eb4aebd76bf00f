#include "app/drawing/census.hpp"

#include "plan/exact_size.hpp"

namespace afterglow {
namespace {

struct Inquiry {
    FrameQueue& queue;
    Worker& worker;
    FrameRequest whole;
    Palette palette;
    /// Places in the stack, from the last.
    std::vector<size_t> suspects;
    int colors = 0;
    std::optional<Census> result;
};

using Shared = std::shared_ptr<Inquiry>;

void count_then(const Shared& inquiry, const Frame& frame,
                void (*next)(const Shared&, int colors, bool strays)) {
    Parcel parcel{{format_palette(inquiry->palette)}, frame.result.read()};
    inquiry->worker.post({TaskKind::census, std::move(parcel)},
                         [next, weak = std::weak_ptr(inquiry)](const Result<Parcel>& reply) {
                             if (const Shared held = weak.lock(); held && reply)
                                 next(held, std::stoi(reply->words[0]), reply->words[1] == "1");
                         });
}

void blame(Inquiry& inquiry) {
    inquiry.result = {inquiry.colors,
                      inquiry.whole.look.effects[inquiry.suspects.back()].definition};
}

/// Draws the stack down to each suspect in turn. The last one needs no drawing.
void question(const Shared& inquiry) {
    if (inquiry->suspects.size() == 1) return blame(*inquiry);
    FrameRequest head = inquiry->whole;
    head.look = stack_above(std::move(head.look), inquiry->suspects.back() + 1);
    head.framing.unenlarged = true;
    inquiry->queue.draw(
        std::move(head), [weak = std::weak_ptr(inquiry)](const Result<const Frame*>& drawn) {
            const Shared asked = weak.lock();
            if (!asked || !drawn) return;
            count_then(asked, **drawn, [](const Shared& held, int /*colors*/, bool strays) {
                if (strays) return blame(*held);
                held->suspects.pop_back();
                question(held);
            });
        });
}

}  // namespace

std::shared_ptr<const std::optional<Census>> take_census(const Frame& frame, const Assets& assets,
                                                         FrameQueue& queue, Worker& worker) {
    const auto inquiry = std::make_shared<Inquiry>(
        Inquiry{queue, worker, {frame.look, assets, frame.time}, frame.palette.colors});
    for (size_t i = frame.look.effects.size(); i > frame.palette.effect + 1; --i) {
        const Layer& effect = frame.look.effects[i - 1];
        if (!effect.off && !is_skipped(frame.look, effect)) inquiry->suspects.push_back(i - 1);
    }
    count_then(inquiry, frame, [](const Shared& held, int colors, bool strays) {
        held->colors = colors;
        if (strays && !held->suspects.empty()) return question(held);
        held->result = Census{colors};
    });
    return {inquiry, &inquiry->result};
}

}  // namespace afterglow
