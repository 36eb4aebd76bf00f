// The user's files on the page: JavaScript keeps them, and decodes them in workers or in the
// browser.
#pragma once

#include "app/open_files.hpp"
#include "platform/web/js_worker.hpp"

namespace afterglow {

struct Soundtrack {
    /// As in web/src/sources/motion.ts.
    js::val object;
};

class JsShelf final : public Shelf {
public:
    /// `host.fetch(ticket, file, type)` must lead to one call of receive(), and
    /// `host.decode(ticket, motion, index)` and `host.fetchPreset(ticket, file)` to one of the
    /// worker's.
    JsShelf(js::val host, JsWorker& worker) : host_(std::move(host)), worker_(worker) {}

    void open(const std::string& file, std::optional<Type> type, Reply reply) override;
    void open_preset(const std::string& file, PresetReply reply) override;
    void receive(int ticket, Result<Footage> footage);

    /// `motion` is as in web/src/sources/motion.ts, or missing. It is closed with the footage.
    Footage footage_of(Image first, const js::val& motion);

private:
    js::val host_;
    JsWorker& worker_;
    std::map<int, Reply> waiting_;
    int last_ticket_ = 0;
};

}  // namespace afterglow
