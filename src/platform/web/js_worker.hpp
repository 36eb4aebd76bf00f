// The engine's worker on the page: tasks go to JavaScript, which hands them to a Web Worker.
#pragma once

#include <emscripten/bind.h>

#include <map>

#include "platform/js/parcel.hpp"

namespace afterglow {

class JsWorker : public Worker {
public:
    /// `host.post(ticket, task, parcel, image)` must lead to one call of receive(). The parcel's
    /// image comes apart from it, for the host to copy at its own pace and then delete.
    explicit JsWorker(js::val host) : host_(std::move(host)) {}

    void post(Task task, Reply reply) override {
        const js::val image(std::make_unique<Image>(std::exchange(task.parcel.image, {})));
        host_.call<void>("post", expect(std::move(reply)), std::string(name_of(task.kind)),
                         js::to_js(task.parcel), image);
    }

    bool remind_soon() override {
        if (!std::exchange(reminding_, true))
            host_.call<void>("remind",
                             expect([this](const Result<Parcel>&) { reminding_ = false; }));
        return true;
    }

    /// A ticket, for which receive() will be called.
    int expect(Reply reply) {
        waiting_[++last_ticket_] = std::move(reply);
        return last_ticket_;
    }

    void receive(int ticket, const js::val& reply) {
        if (auto entry = waiting_.extract(ticket)) entry.mapped()(js::result_from(reply));
    }

private:
    js::val host_;
    std::map<int, Reply> waiting_;
    int last_ticket_ = 0;
    bool reminding_ = false;
};

}  // namespace afterglow
