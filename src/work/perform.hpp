// Doing a task. Only what calls this links the codecs, which keeps them out of the page's module.
#pragma once

#include "image/decode.hpp"
#include "work/task.hpp"

namespace afterglow {

Result<Parcel> perform(Task task, DecodeOptions options = {});

/// Does each task on the spot.
class InlineWorker : public Worker {
public:
    void post(Task task, Reply reply) override { reply(perform(std::move(task))); }
};

}  // namespace afterglow
