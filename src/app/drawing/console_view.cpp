#include "app/drawing/console_view.hpp"

namespace afterglow {

const ConsoleNotes* ConsoleView::notes(const Frame& frame, size_t effect) {
    if (!frame.notes.bytes || frame.notes.effect != effect) return nullptr;
    if (std::exchange(packed_, frame.notes.bytes) != frame.notes.bytes) {
        notes_ = unpack_notes(*packed_);
        tiles_.reset();
    }
    return &notes_;
}

const gl::Texture& ConsoleView::tiles(int columns) {
    if (tiles_ && tiles_->size().width == columns * tile_side) return *tiles_;
    constexpr size_t most_shown = 2048;
    std::vector<MapEntry> entries = first_uses(notes_.picture);
    entries.resize(std::min(entries.size(), most_shown));
    tiles_.emplace(draw_entries(notes_.picture, entries, columns));
    tiles_->bind(0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return *tiles_;
}

std::string describe_use(const ConsoleNotes& notes) {
    const int palettes = notes.picture.rules().palettes;
    return concat(palettes > 1 ? concat(notes.palettes, " of ", palettes, " sub-palettes\n") : "",
                  notes.picture.tiles.size(), " of ", notes.budget, " tiles");
}

}  // namespace afterglow
