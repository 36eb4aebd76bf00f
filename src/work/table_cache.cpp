#include "work/table_cache.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "core/limits.hpp"
#include "effect/asset_name.hpp"
#include "effect/routine.hpp"

namespace afterglow {
namespace {

/// More than the longest stack can use at once.
constexpr size_t most_entries = 160;

}  // namespace

std::vector<std::string> words_of(const Call& call, const Settings& settings) {
    std::vector<std::string> words = {std::string(call.routine->name)};
    for (const size_t param : call.params) words.push_back(format_value(settings.values[param]));
    return words;
}

FuturePicture request_picture(Worker& worker, Task task, uint64_t id) {
    FuturePicture future = pending<Picture>();
    worker.post(std::move(task), filler(future, [id](Parcel&& parcel) {
                    Picture picture{std::make_shared<const Image>(std::move(parcel.image)), id};
                    if (!parcel.bytes.empty())
                        picture.notes = std::make_shared<const Bytes>(std::move(parcel.bytes));
                    return picture;
                }));
    return future;
}

FuturePicture TableCache::table(const Call& call, const Settings& settings) {
    return run(words_of(call, settings));
}

FuturePicture TableCache::table(const Table& declared, const Settings& settings) {
    if (!settings.meets(declared.when)) return ready_future(Picture{});
    return declared.holds_samples() ? ready_future(settings.measured.samples)
                                    : table(declared.call, settings);
}

FuturePicture TableCache::picture(const Param& param, const std::string& name, const Assets& assets,
                                  double source_time) {
    if (name == no_picture || name == input_picture) return ready_future(Picture{});
    if (name == opened_picture) return source(assets, source_time);
    if (const auto file = assets.files.find(name); file != assets.files.end()) {
        return ready_future(file->second);
    }
    if (is_hashed_asset(name))
        return picture(param, std::get<std::string>(param.initial), assets, source_time);
    if (!is_inline_asset(name)) return run({name});

    const TaskKind kind = param.type == Type::lut ? TaskKind::read_lut : TaskKind::decode;
    // A LUT keeps only its table.
    const int64_t most_pixels =
        param.type == Type::lut ? limits::linked_source_pixels : limits::linked_value_pixels;
    const uint64_t id = Signature().add(name_of(param.type)).add(name).value();
    return cached(id, [&] {
        return request_picture(worker_,
                               {kind, {{concat(most_pixels)}, {}, inline_asset_file(name)}}, id);
    });
}

FuturePicture TableCache::source(const Assets& assets, double time) {
    return assets.source ? assets.source.frame_at(time) : run({"sample"});
}

FuturePicture TableCache::palette_of(const Picture& picture, int count) {
    const uint64_t id = Signature().add(picture.id).add(count).value();
    return cached(id, [&] {
        return request_picture(worker_, {TaskKind::extract, {{concat(count)}, *picture.image}}, id);
    });
}

FuturePicture TableCache::run(std::vector<std::string> words) {
    const uint64_t id = Signature().add(join(words, ",")).value();
    return cached(id, [&] {
        const Routine& routine = *find_routine(words[0]);
        if (routine.pace == Pace::slow) {
            return request_picture(worker_, {TaskKind::routine, {std::move(words)}}, id);
        }
        return ready_future(Picture{
            std::make_shared<const Image>(routine.run(std::span(words).subspan(1), {}, nullptr)),
            id});
    });
}

FuturePicture TableCache::cached(uint64_t id, const std::function<FuturePicture()>& make) {
    // A failure is not kept: the worker may merely have died.
    entries_.remove_if([](const Entry& entry) { return *entry.picture && !**entry.picture; });
    const auto found = std::ranges::find(entries_, id, &Entry::id);
    if (found != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, found);
    } else {
        entries_.push_front({id, make()});
        if (entries_.size() > most_entries) entries_.pop_back();
    }
    return entries_.front().picture;
}

}  // namespace afterglow
