// A sheet's JSON: whatever is read must lie on its picture, and be written so that it reads again.
#include "sheet/atlas.hpp"

#include "fuzz/target.hpp"

void afterglow::fuzz(ByteView input) {
    const auto atlas = read_atlas(input);
    if (!accepted(atlas)) return;
    const Size picture = atlas->sheet.size == Size{} ? Size{64, 64} : atlas->sheet.size;
    const auto sheet = cut_by_atlas(*atlas, picture);
    if (!accepted(sheet)) return;
    for (const SheetFrame& frame : sheet->frames) {
        const PixelRect kept = frame.kept();
        require(frame.stored.x >= 0 && frame.stored.y >= 0 &&
                    frame.stored.right() <= sheet->size.width &&
                    frame.stored.bottom() <= sheet->size.height,
                "a frame lies on the picture");
        require(kept.x >= 0 && kept.y >= 0 && kept.right() <= frame.size.width &&
                    kept.bottom() <= frame.size.height,
                "what is kept lies in the frame");
        require(frame.duration_ms > 0, "a frame shows for a time");
    }
    for (const Tag& tag : sheet->tags) {
        require(!tag.frames.empty(), "a tag plays something");
        for (const int frame : tag.frames)
            require(frame >= 0 && frame < std::ssize(sheet->frames), "a tag's frames exist");
    }
    const auto again = read_atlas(bytes_of(write_atlas(*sheet, "a.png").text));
    require(again && again->sheet.frames.size() == sheet->frames.size(), "it reads again");
}
