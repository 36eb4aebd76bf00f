// Long CPU work as plain data, so that it can be sent to a thread or to a Web Worker.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

/// What goes to the worker, and what comes back.
struct Parcel {
    std::vector<std::string> words;
    Image image;
    Bytes bytes;
};

/// The comments say what a task takes, and what it gives.
enum class TaskKind {
    routine,     ///< its name and arguments, and a cpu stage's grid and notes → an image, and notes
    decode,      ///< the most pixels allowed, and a picture's file from a link → its image
    read_lut,    ///< the same for a LUT's file → its packed image
    extract,     ///< a count, and an image → its palette, as one row
    encode_png,  ///< an image → its file
    squeeze,     ///< the most bytes allowed, and an image → the file of a reduced copy, if one fits
    pack_value,  ///< the same, but the picture is a parameter's, and stays whole if it can
    census,      ///< a palette (or empty), and an image → how many colours, and 1 if any stray
    find_grid,   ///< an image → the grid of its enlarged art, as work/art_grid_text.hpp has it
};

struct Task {
    TaskKind kind = TaskKind::routine;
    Parcel parcel;
};

class Worker {
public:
    using Reply = std::function<void(Result<Parcel>)>;

    virtual ~Worker() = default;

    /// Calls `reply` once, on the thread that posts: later, or before it returns.
    virtual void post(Task task, Reply reply) = 0;

    /// For work that only polling can follow: has the host come back in a moment, as it does after
    /// a reply. False if it has no way to, and the caller must wait on the spot.
    virtual bool remind_soon() { return false; }
};

}  // namespace afterglow
