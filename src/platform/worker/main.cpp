// The Web Worker's module: codecs and other long work, without GL.

#include <emscripten/bind.h>

#include "platform/js/export_file.hpp"
#include "platform/worker/jobs.hpp"
#include "work/perform.hpp"

namespace afterglow {
namespace {

using js::val;

/// The worker does one job at a time, and is ended to cancel it.
Result<Parcel> run(Jobs& jobs, const std::string& job, const val& object) {
    if (job == "write-frame")
        return jobs.write_frame(js::file_from(object["file"]), js::frame_from(object));
    Parcel parcel = js::parcel_from(object);
    if (job == "classify") return Jobs::classify(parcel);
    if (job == "open-picture") return jobs.open_picture(std::move(parcel));
    if (job == "frame") return jobs.frame(parcel);
    if (job == "tone-map") return Jobs::tone_map(parcel);
    if (job == "open-value") return Jobs::open_value(parcel);
    if (job == "write-palette") return Jobs::write_palette(parcel);
    if (job == "open-atlas") return Jobs::open_atlas(parcel);
    if (job == "name-file") return Jobs::name_file(parcel);
    TRY(const TaskKind kind, task_named(job));
    return perform({kind, std::move(parcel)}, page_decoding);
}

/// Takes an array of parcels and gives one. A failure is one object with `error`.
val call(const std::string& job, const val& objects) {
    static Jobs jobs;
    val replies = val::array();
    if (job != "port") {
        replies.call<void>("push",
                           job == "motion" ? jobs.motion() : js::to_js(run(jobs, job, objects[0])));
        return replies;
    }
    std::vector<Parcel> parcels;
    for (const val& object : objects) parcels.push_back(js::parcel_from(object));
    if (const auto files = port_files(std::move(parcels))) {
        for (const Parcel& file : *files) replies.call<void>("push", js::to_js(file));
    } else {
        replies.call<void>("push", js::to_js(files.error()));
    }
    return replies;
}

}  // namespace

EMSCRIPTEN_BINDINGS(worker) { emscripten::function("call", call); }

}  // namespace afterglow
