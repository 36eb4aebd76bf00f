// What a frame's console effect has made, ready to show.
#pragma once

#include "console/notes.hpp"
#include "render/job.hpp"

namespace afterglow {

class ConsoleView {
public:
    /// Null if the frame has no notes of that effect.
    const ConsoleNotes* notes(const Frame& frame, size_t effect);

    /// The tile set of the last notes, in rows of `columns`.
    const gl::Texture& tiles(int columns);

private:
    std::shared_ptr<const Bytes> packed_;
    ConsoleNotes notes_;
    std::optional<gl::Texture> tiles_;
};

/// "4 of 4 sub-palettes" and "256 of 256 tiles", as lines.
std::string describe_use(const ConsoleNotes& notes);

}  // namespace afterglow
