// JPEG's markers (ITU-T T.81, annex B), with EXIF and ICC segments.
#include <algorithm>
#include <map>

#include "image/formats.hpp"
#include "image/read/faults.hpp"
#include "image/read/libjpeg.hpp"
#include "image/read/orientation.hpp"
#include "image/reader.hpp"

namespace afterglow {
namespace {

using namespace std::string_view_literals;

namespace marker {
constexpr int baseline = 0xc0, progressive = 0xc2, huffman_table = 0xc4, last_frame_kind = 0xcf;
constexpr int temporary = 0x01, first_restart = 0xd0, last_restart = 0xd7, scan = 0xda;
constexpr int exif = 0xe1, profile = 0xe2, adobe = 0xee;
}  // namespace marker

/// Moves over any coded data or stray bytes, to the next marker or the file's end.
void seek_marker(Reader& reader) {
    for (; true; reader.skip(1)) {
        reader.skip(std::min(text_of(reader.rest()).find('\xff'), reader.left()));
        if (reader.left() == 0) return;
        const int code = reader.left() > 1 ? reader.rest()[1] : 0;
        const bool restart = code >= marker::first_restart && code <= marker::last_restart;
        if (code > marker::temporary && code != 0xff && !restart) return;
    }
}

/// Which of the picture's coefficients the scans so far have given.
struct Coverage {
    struct Component {
        bool begun = false;
        /// A bit for each of the 64 coefficients that has its full precision.
        uint64_t exact = 0;
    };

    bool progressive = false;
    int channels = 0;
    int scans = 0;
    std::map<int, Component> components;

    void add(Reader scan) {
        ++scans;
        const ByteView selectors = scan.take(2 * scan.u8());
        const int first = std::min<int>(scan.u8(), 63);
        const int last = std::min<int>(scan.u8(), 63);
        const bool exact = (scan.u8() & 0xf) == 0;
        const uint64_t band = exact ? UINT64_MAX << first & UINT64_MAX >> (63 - last) : 0;
        for (size_t i = 0; i < selectors.size(); i += 2) {
            const auto found = components.find(selectors[i]);
            if (found == components.end()) continue;
            found->second = {true, progressive ? found->second.exact | band : UINT64_MAX};
        }
    }
    template <class Test>
    [[nodiscard]] bool all(Test test) const {
        return !components.empty() &&
               std::ranges::all_of(components, [&](const auto& pair) { return test(pair.second); });
    }
    [[nodiscard]] bool begun() const {
        return all([](Component component) { return component.begun; });
    }
    [[nodiscard]] bool complete() const {
        return all([](Component component) { return component.exact == UINT64_MAX; });
    }
};

/// Reads the size into `outline`.
Result<Coverage> read_frame(int kind, Reader frame, Outline& outline) {
    constexpr int arithmetic_bit = 8;
    if ((kind & arithmetic_bit) != 0) return unsupported("an arithmetic-coded JPEG");
    if (kind > marker::progressive) return unsupported("a lossless or hierarchical JPEG");
    if (const int depth = frame.u8(); depth != 8) {
        return depth == 12 ? unsupported("a 12-bit JPEG") : damaged("JPEG");
    }
    const int height = frame.u16();
    TRY(outline.size, checked_size(frame.u16(), height));
    Coverage coverage{.progressive = kind == marker::progressive, .channels = frame.u8()};
    for (int i = 0; i < coverage.channels; ++i) coverage.components[frame.number(3) >> 16] = {};
    // A file of several scans is held as 16-bit coefficients until the last.
    outline.bytes_per_pixel = std::max(8, 4 + 2 * coverage.channels);
    return coverage;
}

}  // namespace

Result<Outline> formats::outline_jpeg(ByteView file) {
    // Encoders write about ten. Each takes a pass over the whole picture, however short it is.
    constexpr int most_scans = 500;
    Outline outline;
    std::map<int, ByteView> profile_parts;
    Coverage coverage;
    bool names_channels = false;
    Reader reader(file, Endian::big);
    seek_marker(reader.skip(2));
    // What follows a complete picture does not matter: an end marker, a phone's trailer or nothing.
    while (!coverage.complete() && !text_of(reader.rest()).starts_with("\xff\xd9")) {
        const int code = reader.skip(1).u8();
        const ByteView data = reader.take(std::max(reader.u16() - 2, 0));
        if (reader.overran()) return cut_short("JPEG");
        Reader segment(data, Endian::big);
        if (code == marker::exif && text_of(data).starts_with("Exif\0"sv)) {
            if (outline.orientation == 1) outline.orientation = read_orientation(data);
        } else if (code == marker::profile && segment.text(12) == "ICC_PROFILE\0"sv) {
            const int number = segment.u8();
            profile_parts[number] = segment.skip(1).rest();
        } else if (code >= marker::baseline && code <= marker::last_frame_kind &&
                   code != marker::huffman_table && coverage.channels == 0) {
            TRY(coverage, read_frame(code, segment, outline));
        } else if (code == marker::scan) {
            coverage.add(segment);
        }
        names_channels |= code == marker::adobe;
        seek_marker(reader);
    }
    if (!coverage.begun() || coverage.scans > most_scans) return damaged("JPEG");
    if (coverage.channels == 4 && !names_channels) {
        return unsupported("a four-channel JPEG that does not say what its channels are");
    }
    for (const auto& [number, part] : profile_parts) {
        outline.profile.insert(outline.profile.end(), part.begin(), part.end());
    }
    const auto pixels = [coded = file.first(reader.position()), size = outline.size] {
        return decode_with_libjpeg(coded, size);
    };
    outline.patches = {{{0, 0, outline.size}, pixels}};
    return outline;
}

}  // namespace afterglow
