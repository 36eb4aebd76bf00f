// Finding the grid of the source's enlarged art, in the worker, once for each picture.
#pragma once

#include "work/found_grid.hpp"
#include "work/task.hpp"

namespace afterglow {

class GridSearch {
public:
    /// Starts on the picture, unless that has been done. An empty one has no grid.
    void follow(const Picture& picture, Worker& worker);

    /// Takes in the worker's reply, adding a line to `faults` for a failure. True if it has come.
    bool collect(std::vector<std::string>& faults);

    [[nodiscard]] bool running() const { return reply_ != nullptr; }
    [[nodiscard]] const std::optional<ArtGrid>& found() const { return found_; }

private:
    uint64_t picture_ = 0;
    Future<Parcel> reply_;
    std::optional<ArtGrid> found_;
};

}  // namespace afterglow
