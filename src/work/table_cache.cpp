#include "work/table_cache.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "effect/asset_name.hpp"
#include "effect/routine.hpp"

namespace afterglow {
namespace {

/// More than the longest stack can use at once.
constexpr size_t most_entries = 160;

FuturePicture ready(Picture picture) {
    return std::make_shared<FuturePicture::element_type>(std::move(picture));
}

}  // namespace

std::vector<std::string> words_of(const Call& call, const Settings& settings) {
    std::vector<std::string> words = {std::string(call.routine->name)};
    for (const size_t param : call.params) words.push_back(format_value(settings.values[param]));
    return words;
}

FuturePicture request_picture(Worker& worker, Task task, uint64_t id) {
    auto future = std::make_shared<FuturePicture::element_type>();
    worker.post(std::move(task), [id, wanted = std::weak_ptr(future)](Result<Parcel> reply) {
        const auto waiting = wanted.lock();
        if (!waiting) return;
        *waiting = std::move(reply).map([id](Parcel&& parcel) {
            return Picture{std::make_shared<const Image>(std::move(parcel.image)), id};
        });
    });
    return future;
}

FuturePicture TableCache::table(const Call& call, const Settings& settings) {
    return run(words_of(call, settings));
}

FuturePicture TableCache::table(const Table& declared, const Settings& settings) {
    return settings.meets(declared.when) ? table(declared.call, settings) : ready({});
}

FuturePicture TableCache::picture(const Param& param, const std::string& name,
                                  const Assets& assets) {
    if (name == no_picture) return ready({});
    if (name == opened_picture) return source(assets);
    if (const auto file = assets.files.find(name); file != assets.files.end()) {
        return ready(file->second);
    }
    if (is_hashed_asset(name)) return picture(param, std::get<std::string>(param.initial), assets);
    if (!is_inline_asset(name)) return run({name});

    const TaskKind kind = param.type == Type::lut ? TaskKind::read_lut : TaskKind::decode;
    const uint64_t id = Signature().add(name_of(param.type)).add(name).value();
    return cached(id, [&] {
        return request_picture(worker_, {kind, {.bytes = inline_asset_file(name)}}, id);
    });
}

FuturePicture TableCache::source(const Assets& assets) {
    return assets.source ? ready(assets.source) : run({"sample"});
}

FuturePicture TableCache::palette_of(uint64_t id, int count, const std::function<Image()>& image) {
    const uint64_t palette_id = Signature().add(id).add(count).value();
    return cached(palette_id, [&] {
        return request_picture(worker_, {TaskKind::extract, {{concat(count)}, image()}},
                               palette_id);
    });
}

FuturePicture TableCache::run(std::vector<std::string> words) {
    const uint64_t id = Signature().add(join(words, ",")).value();
    return cached(id, [&] {
        const Routine& routine = *find_routine(words[0]);
        if (routine.pace == Pace::slow) {
            return request_picture(worker_, {TaskKind::routine, {std::move(words)}}, id);
        }
        return ready(
            {std::make_shared<const Image>(routine.run(std::span(words).subspan(1), {})), id});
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
