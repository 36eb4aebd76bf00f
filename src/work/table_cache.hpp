// Tables and other pictures that are made on the CPU, cached by their inputs.
#pragma once

#include <list>

#include "effect/definition.hpp"
#include "work/assets.hpp"
#include "work/task.hpp"

namespace afterglow {

/// The routine's name, then its arguments.
std::vector<std::string> words_of(const Call& call, const Settings& settings);

/// Posts a task whose result is an image, and gives that the id.
FuturePicture request_picture(Worker& worker, Task task, uint64_t id);

class TableCache {
public:
    explicit TableCache(Worker& worker) : worker_(worker) {}

    FuturePicture table(const Call& call, const Settings& settings);

    /// Empty while the table's conditions do not hold.
    FuturePicture table(const Table& declared, const Settings& settings);

    /// What a picture or LUT parameter names. For "none" the picture is empty.
    FuturePicture picture(const Param& param, const std::string& name, const Assets& assets,
                          double source_time = 0);

    /// The user's picture at that time, or else the sample.
    FuturePicture source(const Assets& assets, double time);

    /// So many colours that stand for the picture, as one row.
    FuturePicture palette_of(const Picture& picture, int count);

private:
    struct Entry {
        uint64_t id;
        FuturePicture picture;
    };

    FuturePicture run(std::vector<std::string> words);
    FuturePicture cached(uint64_t id, const std::function<FuturePicture()>& make);

    Worker& worker_;
    std::list<Entry> entries_;  ///< the most recently used first
};

}  // namespace afterglow
