#include "console/notes.hpp"

#include <algorithm>
#include <cstring>

namespace afterglow {
namespace {

/// Both ends are the same build, so plain values go as they lie in memory.
template <class Notes, class Value, class List>
void for_each_field(Notes& notes, Value value, List list) {
    value(notes.budget);
    value(notes.palettes);
    value(notes.picture.size);
    value(notes.picture.use);
    list(notes.picture.tiles);
    list(notes.picture.map);
    list(notes.faults);
    list(notes.faults_text);
    list(notes.remark);
    for (auto& palette : notes.picture.palettes) list(palette);
}

struct NotesHead {
    /// Its place among consoles().
    uint32_t machine;
    /// Empty for a screen.
    Size frame;
    uint32_t palettes;
};

}  // namespace

Bytes pack_notes(const ConsoleNotes& notes) {
    Bytes bytes;
    const auto put = [&](const void* data, size_t size) {
        bytes.insert(bytes.end(), static_cast<const uint8_t*>(data),
                     static_cast<const uint8_t*>(data) + size);
    };
    const auto value = [&](const auto& plain) { put(&plain, sizeof plain); };
    const Tiled& picture = notes.picture;
    const auto place = std::ranges::find(consoles(), picture.machine) - consoles().begin();
    value(NotesHead{static_cast<uint32_t>(place), picture.frame.value_or(Size{}),
                    static_cast<uint32_t>(picture.palettes.size())});
    for_each_field(notes, value, [&](const auto& items) {
        value(static_cast<uint32_t>(items.size()));
        put(items.data(), std::span(items).size_bytes());
    });
    return bytes;
}

ConsoleNotes unpack_notes(ByteView bytes) {
    const auto take = [&](void* into, size_t size) {
        if (size > 0) std::memcpy(into, bytes.data(), size);
        bytes = bytes.subspan(size);
    };
    const auto value = [&](auto& plain) { take(&plain, sizeof plain); };
    NotesHead head{};
    value(head);
    ConsoleNotes notes{{consoles()[head.machine]}};
    if (head.frame != Size{}) notes.picture.frame = head.frame;
    notes.picture.palettes.resize(head.palettes);
    for_each_field(notes, value, [&](auto& items) {
        uint32_t count = 0;
        value(count);
        items.resize(count);
        take(items.data(), std::span(items).size_bytes());
    });
    return notes;
}

}  // namespace afterglow
